#include "run/unset.h"

#include "base/text.h"
#include "value/fill.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A solution goes on to add to the garbage, to negate it, or to sum a few copies of it. */
enum { ADDED_MAX = 1 << 20, COPIES_MAX = 16 };

static bool is_made_of_fill(uint64_t number) {
    for (int kind = 0; kind < FILL_KINDS; kind++) {
        uint64_t wide = fill_word(kind);
        int64_t narrow = (int32_t)wide;
        const uint64_t forms[] = {wide, 0 - wide, (uint32_t)wide, (uint64_t)-narrow};
        for (size_t i = 0; i < COUNT_OF(forms); i++)
            if (fill_is_within(number, forms[i], ADDED_MAX))
                return true;

        for (int64_t copies = 1; copies <= COPIES_MAX; copies++)
            if (fill_is_within(number, (uint64_t)(copies * narrow), ADDED_MAX))
                return true;
    }
    return false;
}

static bool is_fill_as_real(double number) {
    for (int kind = 0; kind < FILL_KINDS; kind++) {
        uint64_t word = fill_word(kind);
        double wide;
        float narrow;
        memcpy(&wide, &word, sizeof wide);
        memcpy(&narrow, &word, sizeof narrow);
        if (number == wide || number == narrow)
            return true;

        /* As a double, gcc's fill is about -5e303, so whatever is of that size comes of it. */
        if ((uint8_t)word == FILL_GCC_STACK && number < wide / COPIES_MAX)
            return true;
    }

    /* It may also be an unset integer that was converted. */
    return fabs(number) < 0x1p62 && is_made_of_fill((uint64_t)(int64_t)number);
}

static bool text_holds_fill(const struct value *text) {
    if (utf8_is_valid(text->string, text->count))
        return false;
    for (size_t i = 0; i < text->count; i++)
        if (fill_is_byte((unsigned char)text->string[i]))
            return true;
    return false;
}

bool unset_shows_in_value(const struct value *value) {
    if (value_is_integer(value))
        return is_made_of_fill(value->large);
    if (value->kind == VALUE_REAL)
        return is_fill_as_real(value->real);
    if (value->kind == VALUE_STRING)
        return text_holds_fill(value);

    if (value->kind != VALUE_ARRAY)
        return false;
    for (size_t i = 0; i < value->count; i++)
        if (unset_shows_in_value(&value->items[i]))
            return true;
    return false;
}

bool unset_shows_in_message(const char *message) {
    bool is_about_a_bool = strstr(message, "not a valid value for type");
    for (const char *at = message; *at; at++) {
        bool starts_number = text_is_digit(*at) || (*at == '-' && text_is_digit(at[1]));
        bool is_inside_number = at > message && text_has("-0123456789abcdefx", at[-1]);
        if (!starts_number || is_inside_number)
            continue;

        uint64_t number = strtoull(at, NULL, 0);
        if (is_about_a_bool && number <= UINT8_MAX && fill_is_byte((unsigned char)number))
            return true;
        if (!is_about_a_bool && is_made_of_fill(number))
            return true;
    }
    return false;
}

bool unset_shows_in_size(uint64_t bytes) {
    return bytes > INT64_MAX && is_made_of_fill(bytes);
}

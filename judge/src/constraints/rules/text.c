/* Rules about strings. */
#include "constraints/rules/items.h"

#include "base/text.h"

#include <string.h>

#define OPENING "([{"
#define CLOSING ")]}"

static char *own_text(const struct rule_site *site) {
    char *text = arena_text(site->arena, site->value->string, site->value->count);
    site->value->string = text;
    return text;
}

/* A character that the position may hold and that is not among `refused`; the one that is there if none is. */
static char other_character(const struct rule_site *site, const struct mender *mender, size_t position,
                            const char *refused) {
    struct domain domain = mender->domain(mender, place_with(site->place, position), MEASURE_VALUE);
    uint64_t count = range_is_empty(domain.range) ? 0 : domain_last_rank(&domain) + 1;
    uint64_t start = random_next(mender->random) >> 1;
    for (uint64_t i = 0; i < count; i++) {
        char character = (char)domain_at(&domain, (start + i) % count);
        if (!text_has(refused, character))
            return character;
    }
    return site->value->string[position];
}

/* Digits may be characters, or the numbers in an array or a list. */
static bool has_no_leading_zero(const struct rule_site *site) {
    const struct value *value = site->value;
    if (value->count <= 1)
        return true;
    return value->kind == VALUE_STRING ? value->string[0] != '0' : scope_number(value->items) != 0;
}

static void raise_first_digit(const struct rule_site *site, const struct mender *mender) {
    if (site->value->kind == VALUE_STRING) {
        char digit = other_character(site, mender, 0, "0");
        own_text(site)[0] = digit;
    } else {
        site->value->items[0] = items_make_item(site, 1);
    }
}

static bool has_no_outer_spaces(const struct rule_site *site) {
    const struct value *value = site->value;
    return !value->count || (value->string[0] != ' ' && value->string[value->count - 1] != ' ');
}

static void cover_outer_spaces(const struct rule_site *site, const struct mender *mender) {
    char *text = own_text(site);
    size_t ends[] = {0, site->value->count - 1U};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (text[ends[i]] == ' ')
            text[ends[i]] = other_character(site, mender, ends[i], " ");
}

static bool has_single_spaces(const struct rule_site *site) {
    return has_no_outer_spaces(site) && !strstr(site->value->string, "  ");
}

static void cover_extra_spaces(const struct rule_site *site, const struct mender *mender) {
    cover_outer_spaces(site, mender);
    char *text = own_text(site);
    for (size_t i = 1; i < site->value->count; i++)
        if (text[i] == ' ' && text[i - 1] == ' ')
            text[i] = other_character(site, mender, i, " ");
}

static char closing_of(char opening) {
    return CLOSING[strchr(OPENING, opening) - OPENING];
}

static bool is_balanced(const struct rule_site *site) {
    char *awaited = arena_alloc(site->arena, site->value->count + 1U);
    size_t depth = 0;
    for (size_t i = 0; i < site->value->count; i++) {
        char character = site->value->string[i];
        if (text_has(OPENING, character))
            awaited[depth++] = closing_of(character);
        else if (text_has(CLOSING, character) && (!depth || awaited[--depth] != character))
            return false;
    }
    return depth == 0;
}

/* Where the alphabet has only brackets, a last odd character is dropped. */
static void balance(const struct rule_site *site, const struct mender *mender) {
    char *text = own_text(site);
    size_t length = site->value->count;
    char *awaited = arena_alloc(site->arena, length + 1);
    size_t depth = 0;
    for (size_t i = 0; i < length; i++) {
        size_t left = length - i;
        bool is_bracket = text_has(OPENING CLOSING, text[i]);
        if (text_has(CLOSING, text[i]) && !depth)
            text[i] = OPENING[strchr(CLOSING, text[i]) - CLOSING];

        bool opens = text_has(OPENING, text[i]) && depth + 2 <= left;
        if (opens)
            awaited[depth++] = closing_of(text[i]);
        else if (depth && (is_bracket || depth == left))
            text[i] = awaited[--depth];
        else if (is_bracket)
            text[i] = other_character(site, mender, i, OPENING CLOSING);
    }

    if (!is_balanced(site)) {
        text[length - 1] = '\0';
        *site->value = value_text(text, length - 1);
    }
}

/* Mending random brackets gives shallow nests. Here a string leans towards opening by an amount of its own. */
static void draw_balanced(const struct rule_site *site, const struct mender *mender, size_t length) {
    char *text = arena_zeroed(site->arena, length + 1, 1);
    memset(text, *OPENING, length);
    *site->value = value_text(text, length);

    double leaning = 0.5 + random_fraction(mender->random) / 2;
    for (size_t i = 0; i < length; i++)
        text[i] = other_character(site, mender, i, random_fraction(mender->random) < leaning ? CLOSING : OPENING);
    if (length)
        balance(site, mender);
}

const struct rule_kind rules_of_text[] = {
    {.phrase = "has no leading zeros",
     .applies_to = type_has_countable_items,
     .needs = "a string, or a row of digits",
     .cause = "has a leading zero",
     .holds = has_no_leading_zero,
     .mend = raise_first_digit,
     .mend_order = MEND_CONTENT},
    {.phrase = "has no outer spaces",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "starts or ends with a space",
     .holds = has_no_outer_spaces,
     .mend = cover_outer_spaces,
     .mend_order = MEND_CONTENT},
    {.phrase = "has single spaces",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "is not words with one space between them",
     .holds = has_single_spaces,
     .mend = cover_extra_spaces,
     .mend_order = MEND_CONTENT},
    {.phrase = "is balanced",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "has brackets that do not pair up",
     .holds = is_balanced,
     .mend = balance,
     .draw = draw_balanced,
     .mend_order = MEND_CONTENT},
    {0},
};

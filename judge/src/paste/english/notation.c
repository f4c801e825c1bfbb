#include "paste/english/notation.h"

#include "base/text.h"
#include "paste/words.h"

#include <stdlib.h>
#include <string.h>

enum { GROUP_DIGITS = 3, TEN_POWER_MAX = 18, TWO_POWER_MAX = 64 };

static const char *const spellings[][2] = {
    {"≤", "<="},
    {"≥", ">="},
    {"≠", "!="},
    {"＜", "<"},
    {"＞", ">"},
    {"–", "-"},
    {"—", "-"},
    {"×", "*"},
    {"⋅", "*"},
    {"’", "'"},
    {"‘", "'"},
    {"“", "\""},
    {"”", "\""},
    {"。", ""},
    {"（", "("},
    {"）", ")"},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {"\\leq", "<="},
    {"\\le", "<="},
    {"\\times", "*"},
    {"\\*", "*"},
    {"**", "^"},
    {"=<", "<="},
    {"< =", "<="},
    {"$", ""},
    {"\t", " "},
    {".length()", ".length"},
    {".size()", ".length"},
    {".size", ".length"},
    {".len", ".length"},
    {"Math.", ""},
};

static size_t respell(struct buf *out, const char *at) {
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t length = words_at(at, spellings[i][0]);
        if (length) {
            buf_puts(out, spellings[i][1]);
            return length;
        }
    }
    return 0;
}

static size_t add_raised_digits(struct buf *out, const char *start) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const char *at = start;
    for (size_t digit = 0; digit < COUNT_OF(digits);) {
        if (!text_starts_with(at, digits[digit])) {
            digit++;
            continue;
        }
        buf_printf(out, at == start ? "^%zu" : "%zu", digit);
        at += strlen(digits[digit]);
        digit = 0;
    }
    return (size_t)(at - start);
}

/* How many of the digits are the base of a flattened power; 0 if they are meant as they stand. Pages do not bound
 * anything by 104 or 1012, but they do by 210 or 250, so a power of two needs a further sign. */
static int flattened_base_digits(const char *digits, size_t length) {
    if (text_starts_with(digits, "10") && length > 2 && digits[2] != '0') {
        long exponent = strtol(digits + 2, NULL, 10);
        return exponent >= 2 && exponent <= TEN_POWER_MAX ? 2 : 0;
    }
    if (digits[0] != '2' || length != 3 || digits[1] == '0')
        return 0;

    bool is_usual_width = words_at(digits + 1, "15|16|28|30|31|32|53|63|64");
    bool is_one_less = words_at(digits + length, " - 1|-1") && strtol(digits + 1, NULL, 10) <= TWO_POWER_MAX;
    return is_usual_width || is_one_less;
}

static bool starts_group(const char *at) {
    return text_has(",_", *at) && strspn(at + 1, "0123456789") == GROUP_DIGITS && text_starts_with(at + 1, "00");
}

/* number = digits (("," | "_") three-digits)* */
static size_t add_number(struct buf *out, const char *at, string_list *readings, struct arena *arena) {
    size_t length = strspn(at, "0123456789");
    bool stands_alone = !text_is_word(at[length]) && !text_has("^.", at[length]) && !starts_group(at + length);
    int base = stands_alone ? flattened_base_digits(at, length) : 0;
    if (base) {
        const char *power = arena_printf(arena, "%.*s^%.*s", base, at, (int)length - base, at + base);
        const char *reading = arena_printf(arena, "%.*s as %s", (int)length, at, power);
        if (!text_in(reading, readings->items, readings->count))
            VEC_PUSH(arena, readings, reading);
        buf_puts(out, power);
        return length;
    }

    buf_add(out, at, length);
    for (; starts_group(at + length); length += 1 + GROUP_DIGITS)
        buf_add(out, at + length + 1, GROUP_DIGITS);

    bool is_times_x = words_at(at + length, " x") && text_is_digit(at[length + strlen(" x ") - !at[length + 2]]);
    if (is_times_x) {
        buf_puts(out, " *");
        length += strlen(" x");
    }
    return length;
}

/* |x| is abs(x). */
static void add_bar(struct buf *out, bool *is_open) {
    buf_puts(out, *is_open ? ")" : "abs(");
    *is_open = !*is_open;
}

const char *notation_tidy(const char *line, string_list *readings, struct arena *arena) {
    struct buf out = {0};
    bool is_in_bars = false;
    for (const char *at = line; *at;) {
        size_t length = words_quoted_length(line, at);
        buf_add(&out, at, length);

        bool starts_number = text_is_digit(*at) && (at == line || !(text_is_word(at[-1]) || text_has("^.", at[-1])));
        if (starts_number)
            length = add_number(&out, at, readings, arena);
        if (!length)
            length = respell(&out, at);
        if (!length)
            length = add_raised_digits(&out, at);

        if (!length && *at == '|')
            add_bar(&out, &is_in_bars);
        else if (!length && !(*at == ' ' && at[1] == ' '))
            buf_putc(&out, *at);
        at += length ? length : 1;
    }
    return buf_finish(&out, arena);
}

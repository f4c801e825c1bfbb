#include "paste/english/notation.h"

#include "base/text.h"
#include "paste/words.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { GROUP_DIGITS = 3, TEN_POWER_MAX = 18, TWO_POWER_MIN = 10, TWO_POWER_MAX = 64 };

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
    {"·", "*"},
    {"∗", "*"},
    {"−", "-"},
    {"\\cdot", "*"},
    {"\\geq", ">="},
    {"\\ge", ">="},
    {"\\neq", "!="},
    {"1 << ", "2^"},
    {"1<<", "2^"},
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

/* TeX puts an exponent in braces. */
static size_t add_braced_exponent(struct buf *out, const char *at) {
    const char *closing = text_starts_with(at, "^{") ? strchr(at, '}') : NULL;
    if (!closing)
        return 0;

    const char *exponent = at + strlen("^{");
    int length = (int)(closing - exponent);
    buf_printf(out, strspn(exponent, DIGITS) == (size_t)length ? "^%.*s" : "^(%.*s)", length, exponent);
    return (size_t)(closing + 1 - at);
}

/* Pages bound things by 250, 255 and 256, but by no other number from 210 on. Where a page has kept its superscripts,
 * only the usual widths of integers are still taken for a slip. */
static bool is_flattened_power_of_two(const struct notation *notation, const char *digits) {
    long exponent = strtol(digits + 1, NULL, 10);
    if (exponent < TWO_POWER_MIN || exponent > TWO_POWER_MAX)
        return false;
    if (words_at(digits + 1, "15|16|28|30|31|32|53|63|64") || words_at(digits + strlen("2NN"), " - 1|-1"))
        return true;
    return notation->is_flattened && !words_at(digits, "250|255|256");
}

/* How many of the digits are the base of a flattened power; 0 if they are meant as they stand. */
static int flattened_base_digits(const struct notation *notation, const char *digits, size_t length) {
    if (text_starts_with(digits, "10") && length > 2 && digits[2] != '0') {
        long exponent = strtol(digits + 2, NULL, 10);
        return exponent >= 2 && exponent <= TEN_POWER_MAX ? 2 : 0;
    }
    bool may_be_power_of_two = digits[0] == '2' && length == strlen("2NN");
    return may_be_power_of_two && is_flattened_power_of_two(notation, digits) ? 1 : 0;
}

/* The length of the mark that starts another group of thousands, or 0. In brackets, a comma more often parts two
 * numbers. */
static size_t group_mark_length(const char *at, bool is_in_brackets) {
    size_t length = words_at(at, ",|_| |\\,|{,}|\u2009|\u202f");
    if (!length || strspn(at + length, DIGITS) != GROUP_DIGITS)
        return 0;

    bool parts_two_numbers = *at == ',' && is_in_brackets && at[length] != '0';
    return parts_two_numbers ? 0 : length;
}

static void add_power(struct notation *notation, struct buf *out, const char *digits, int length, int base) {
    const char *power = arena_printf(notation->arena, "%.*s^%.*s", base, digits, length - base, digits + base);
    const char *reading = arena_printf(notation->arena, "%.*s as %s", length, digits, power);
    if (!text_in(reading, notation->readings.items, notation->readings.count))
        VEC_PUSH(notation->arena, &notation->readings, reading);
    buf_puts(out, power);
}

/* Where the next number starts, if an x before it stands for "times"; otherwise NULL. */
static const char *skip_times_sign(const char *at) {
    at += strspn(at, " ");
    if (*at != 'x')
        return NULL;

    at++;
    at += strspn(at, " ");
    return text_is_digit(*at) ? at : NULL;
}

/* number = digits (group-mark three-digits)* (" x" before another number)? */
static size_t add_number(struct notation *notation, struct buf *out, const char *start, bool is_in_brackets) {
    size_t length = strspn(start, DIGITS);
    const char *at = start + length;
    size_t mark = length <= GROUP_DIGITS ? group_mark_length(at, is_in_brackets) : 0;
    bool has_fraction = *at == '.' && text_is_digit(at[1]);
    bool stands_alone = !text_is_word(*at) && *at != '^' && !has_fraction && !mark;
    int base = stands_alone ? flattened_base_digits(notation, start, length) : 0;
    if (base)
        add_power(notation, out, start, (int)length, base);
    else
        buf_add(out, start, length);

    for (; mark; mark = group_mark_length(at, is_in_brackets)) {
        buf_add(out, at + mark, GROUP_DIGITS);
        at += mark + GROUP_DIGITS;
    }

    const char *factor = skip_times_sign(at);
    if (factor) {
        buf_puts(out, " * ");
        at = factor;
    }
    return (size_t)(at - start);
}

/* |x| is abs(x). */
static void add_bar(struct buf *out, bool *is_open) {
    buf_puts(out, *is_open ? ")" : "abs(");
    *is_open = !*is_open;
}

static bool starts_number(const char *line, const char *at) {
    if (!text_is_digit(*at))
        return false;
    return at == line || !(text_is_word(at[-1]) || text_has("^.", at[-1]));
}

const char *notation_tidy(struct notation *notation, const char *line) {
    struct buf out = {0};
    bool is_in_bars = false;
    int brackets = 0;
    for (const char *at = line; *at;) {
        size_t length = words_quoted_length(line, at);
        buf_add(&out, at, length);
        if (!length)
            length = respell(&out, at);
        if (!length && starts_number(line, at))
            length = add_number(notation, &out, at, brackets > 0);
        if (!length)
            length = add_raised_digits(&out, at);
        if (!length)
            length = add_braced_exponent(&out, at);
        if (length) {
            at += length;
            continue;
        }

        if (text_has("[({", *at))
            brackets++;
        else if (text_has("])}", *at))
            brackets--;

        if (*at == '|')
            add_bar(&out, &is_in_bars);
        else if (!text_starts_with(at, "  "))
            buf_putc(&out, *at);
        at++;
    }
    return buf_finish(&out, notation->arena);
}

/* A flattened subscript, as in "starti+1", is the part of the next item. */
static const char *with_names_read(const struct vocabulary *vocabulary, const char *line) {
    struct arena *arena = vocabulary->arena;
    VEC_EACH (part, &vocabulary->parts) {
        const char *next = arena_printf(arena, "%s[i + 1][%zu]", part->array, part->position);
        line = words_replace(line, arena_printf(arena, "%s+1", part->name), next, arena);
    }

    line = words_replace(line, ".length[i]", "[i].length", arena);
    return vocabulary_input(vocabulary, "n2") ? line : words_replace(line, "n2", "n^2", arena);
}

enum two_reading { TWO_TIMES, TWO_TO_THE_NAME, TWO_TO_ONE_LESS };

/* The length of the name that a 2 at `at` runs into; 0 if there is none, as in "2d", "2nd" and "2e5". */
static size_t name_after_two(const char *line, const char *at) {
    if (*at != '2' || !starts_number(line, at))
        return 0;

    bool has_exponent = at[1] == 'e' && text_is_digit(at[2]);
    if (has_exponent || words_at(at + 1, "d|nd"))
        return 0;
    return words_name_length(at + 1);
}

/* A 2 that runs into a name is a factor, or else the base of a flattened power. */
static const char *with_twos_read(const char *line, enum two_reading reading, struct arena *arena) {
    struct buf out = {0};
    for (const char *at = line; *at; at++) {
        buf_putc(&out, *at);
        size_t name = name_after_two(line, at);
        if (!name)
            continue;

        size_t less_one = words_at(at + 1 + name, " - 1|-1");
        if (reading == TWO_TO_ONE_LESS && less_one) {
            buf_printf(&out, "^(%.*s)", (int)(name + less_one), at + 1);
            at += name + less_one;
        } else {
            buf_puts(&out, reading == TWO_TIMES ? " * " : "^");
        }
    }
    return buf_finish(&out, arena);
}

string_list notation_readings(const struct notation *notation, const struct vocabulary *vocabulary, const char *line) {
    string_list readings = {0};
    line = with_names_read(vocabulary, line);
    enum two_reading last = notation->is_flattened ? TWO_TO_ONE_LESS : TWO_TIMES;
    for (enum two_reading way = TWO_TIMES; way <= last; way++) {
        const char *reading = with_twos_read(line, way, notation->arena);
        if (!text_in(reading, readings.items, readings.count))
            VEC_PUSH(notation->arena, &readings, reading);
    }
    return readings;
}

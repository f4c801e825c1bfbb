/* Rules about the digits of a number, and about the number that a string of digits stands for. */
#include "constraints/rules/items.h"

#include "base/text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMERAL_BYTES = 32, NUMERAL_DIGITS_MAX = 18 };

static bool has_digits(const struct rule_site *site) {
    char digits[NUMERAL_BYTES];
    snprintf(digits, sizeof digits, "%.0Lf", fabsl(scope_number(site->value)));
    for (const char *digit = digits; *digit; digit++)
        if (!number_set_has(&site->rule->set, *digit - '0'))
            return false;
    return true;
}

/* A digit that is not allowed becomes one that is. Digits are then dropped until the number is small enough. */
static void replace_digits(const struct rule_site *site, const struct mender *mender) {
    struct domain allowed = {.range = number_set_narrow(&site->rule->set, (struct range){0, 9}),
                             .set = &site->rule->set};
    if (range_is_empty(allowed.range))
        return;

    char digits[NUMERAL_BYTES];
    snprintf(digits, sizeof digits, "%.0Lf", scope_number(site->value));
    for (char *digit = digits; *digit; digit++)
        if (text_is_digit(*digit) && !domain_has(&allowed, *digit - '0'))
            *digit = (char)('0' + domain_at(&allowed, random_up_to(mender->random, domain_last_rank(&allowed))));

    struct range range = mender->domain(mender, site->place, MEASURE_VALUE).range;
    long double number = strtold(digits, NULL);
    while (fabsl(number) >= 1 && !range_has(range, number))
        number = truncl(number / 10);
    *site->value = value_whole(number);
}

/* The nearest number with no more decimals than the rule allows. */
static double rounded(const struct rule_site *site) {
    enum { DECIMALS_MAX = 15 };
    long double decimals = scope_evaluate(site->scope, site->rule->number);
    long double scale = powl(10, range_clamp((struct range){0, DECIMALS_MAX}, isnan(decimals) ? 0 : decimals));
    return (double)(roundl(scope_number(site->value) * scale) / scale);
}

static bool has_few_decimals(const struct rule_site *site) {
    double number = (double)scope_number(site->value);
    return fabs(rounded(site) - number) <= fabs(number) * DBL_EPSILON;
}

static void round_decimals(const struct rule_site *site, const struct mender *mender) {
    (void)mender;
    *site->value = value_real(rounded(site));
}

static struct range numeral_range(const struct rule_site *site) {
    return (struct range){scope_evaluate(site->scope, site->rule->number),
                          scope_evaluate(site->scope, site->rule->second_number)};
}

static bool is_numeral(const struct rule_site *site) {
    const char *text = arena_text(site->arena, site->value->string, site->value->count);
    const char *digits = text + (*text == '-');
    size_t length = strspn(digits, "0123456789");
    bool has_leading_zero = *digits == '0' && !text_equal(text, "0");
    return length && !digits[length] && !has_leading_zero && range_has(numeral_range(site), strtold(text, NULL));
}

/* The rough string's last digits make the number, so that a short string gives a small one. */
static void write_numeral(const struct rule_site *site, const struct mender *mender) {
    struct range range = range_whole(numeral_range(site));
    if (!isfinite(range.least) || !isfinite(range.most) || range_is_empty(range))
        return;

    size_t length = site->value->count;
    long double number = 0;
    for (size_t i = length > NUMERAL_DIGITS_MAX ? length - NUMERAL_DIGITS_MAX : 0; i < length; i++)
        number = 10 * number + ((unsigned char)site->value->string[i] + 10 - '0' % 10) % 10;
    if (range.least < 0 && random_up_to(mender->random, 1))
        number = 0 - number;
    if (!range_has(range, number))
        number = range.least + fmodl(fabsl(number), range.most - range.least + 1);
    *site->value = value_string(arena_printf(site->arena, "%.0Lf", number));
}

static bool type_is_integer(struct type type) {
    return !type_is_pointer(type) && type_family(type) == FAMILY_INTEGER;
}

static bool type_is_real(struct type type) {
    return !type_is_pointer(type) && type_family(type) == FAMILY_REAL;
}

const struct rule_kind rules_of_numerals[] = {
    {.phrase = "has digits in <set>",
     .applies_to = type_is_integer,
     .needs = "whole numbers",
     .cause = "has a digit that is not one of <>",
     .holds = has_digits,
     .mend = replace_digits,
     .mend_order = MEND_CONTENT},
    {.phrase = "is a numeral from <number> to <number>",
     .applies_to = type_is_string,
     .needs = "a string",
     .cause = "is not a number between <>, written without leading zeros",
     .holds = is_numeral,
     .mend = write_numeral,
     .alphabet = "-0123456789",
     .mend_order = MEND_CONTENT},
    {.phrase = "has at most <number> decimals",
     .applies_to = type_is_real,
     .needs = "a real number",
     .cause = "has more than <> decimals",
     .holds = has_few_decimals,
     .mend = round_decimals,
     .mend_order = MEND_CONTENT},
    {0},
};

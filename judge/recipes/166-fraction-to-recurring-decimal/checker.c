/* Any way of marking the repeating digits will do, as in 0.(3) and 0.3(3). */
#include "check.h"
#include "promise.h"

/* An answer has under 10,000 characters, and the digits repeat from the 32nd at the latest. */
enum { LEAD_DIGITS = 32, PERIOD_MAX = 9900 };

struct division {
    long long remainder;
    long long divisor;
};

static long long next_digit(struct division *division) {
    long long digit = 10 * division->remainder / division->divisor;
    division->remainder = 10 * division->remainder % division->divisor;
    return digit;
}

/* Returns where the digits end, or the division does. */
static const char *follow_digits(struct division *division, const char *at) {
    for (; isdigit((unsigned char)*at) && division->remainder; at++)
        if (*at - '0' != next_digit(division))
            refuse("a digit after the point is wrong");
    return at;
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long numerator = number_input(input, 0);
    long long denominator = number_input(input, 1);
    bool is_negative = numerator != 0 && (numerator < 0) != (denominator < 0);
    struct division division = {.remainder = llabs(numerator % denominator), .divisor = llabs(denominator)};

    char whole[32];
    snprintf(whole, sizeof whole, "%s%lld%s", is_negative ? "-" : "", llabs(numerator / denominator),
             division.remainder ? "." : "");
    if (strncmp(answer->valuestring, whole, strlen(whole)) != 0)
        refuse("it should start with %s", whole);

    const char *rest = follow_digits(&division, answer->valuestring + strlen(whole));
    if (!division.remainder && !*rest)
        return;
    if (!division.remainder || *rest != '(')
        refuse("it should end, or open its repeating part, at character %td", rest - answer->valuestring);

    long long start = division.remainder;
    const char *end = follow_digits(&division, rest + 1);
    if (end == rest + 1 || division.remainder != start || strcmp(end, ")") != 0)
        refuse("the digits in parentheses are not those that repeat");
}

static bool keeps_promise(const cJSON *input) {
    struct division division = {.remainder = llabs(number_input(input, 0)), .divisor = llabs(number_input(input, 1))};
    if (!division.divisor)
        return false;
    for (int i = 0; i < LEAD_DIGITS; i++)
        next_digit(&division);

    long long start = division.remainder;
    for (int i = 0; i < PERIOD_MAX; i++) {
        next_digit(&division);
        if (division.remainder == start)
            return true;
    }
    return false;
}

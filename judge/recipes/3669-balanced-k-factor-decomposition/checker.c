/* Any k factors with the least spread will do, in any order. */
#include "check.h"
#include "promise.h"

/* Into `count` factors from `least` to `most`. */
static bool can_split(long long number, int count, long long least, long long most) {
    if (count <= 1)
        return number >= least && number <= most;

    for (long long factor = least; factor <= most && factor * factor <= number; factor++)
        if (number % factor == 0 && can_split(number / factor, count - 1, factor, most))
            return true;
    return false;
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long number = number_input(input, 0);
    struct ints factors = sorted(ints_of(answer));
    require_count(factors.count, number_input(input, 1));
    require_range(factors, 1, number);

    long long product = 1;
    for (int i = 0; i < factors.count && product <= number; i++)
        product *= factors.at[i];
    if (product != number)
        refuse("its product is not %lld", number);

    long long spread = factors.at[factors.count - 1] - factors.at[0];
    for (long long least = 1; least * least <= number; least++)
        if (number % least == 0 && can_split(number / least, factors.count - 1, least, least + spread - 1))
            refuse("its factors are %lld apart, and could be nearer", spread);
}

static bool keeps_promise(const cJSON *input) {
    long long number = number_input(input, 0);
    int divisor_count = 0;
    for (long long divisor = 1; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            divisor_count += divisor * divisor == number ? 1 : 2;
    return number_input(input, 1) < divisor_count;
}

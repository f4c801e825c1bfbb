/* pick may give any number that is allowed, but each as often as any other. */
#include "calls.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long limit = number_input(constructor_arguments(input), 0);
    struct ints banned = sorted(ints_input(constructor_arguments(input), 1));
    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        long long number = number_of(call.answer);
        if (number < 0 || number >= limit || count_equal(banned, number))
            refuse_call(call, "that number is not allowed");
        spread_add(&spread, number - count_below(banned, number), 1, limit - banned.count);
    }
    require_fair(&spread);
}

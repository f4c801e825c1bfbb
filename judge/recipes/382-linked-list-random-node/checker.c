/* getRandom may give any node, but each as often as any other. */
#include "calls.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints values = sorted(ints_input(constructor_arguments(input), 0));
    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        long long value = number_of(call.answer);
        if (!count_equal(values, value))
            refuse_call(call, "no node has that value");
        spread_add(&spread, count_below(values, value), count_equal(values, value), values.count);
    }
    require_fair(&spread);
}

/* pickIndex may give any index, but each as often as its weight calls for. */
#include "calls.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints weights = ints_input(constructor_arguments(input), 0);
    struct ints before = zeros(weights.count + 1);
    for (int i = 0; i < weights.count; i++)
        before.at[i + 1] = before.at[i] + weights.at[i];

    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        long long index = number_of(call.answer);
        if (index < 0 || index >= weights.count)
            refuse_call(call, "that is no index of the weights");
        spread_add(&spread, before.at[index], weights.at[index], before.at[weights.count]);
    }
    require_fair(&spread);
}

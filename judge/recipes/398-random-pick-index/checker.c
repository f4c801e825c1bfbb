/* pick may give any index of the target, but each as often as any other. */
#include "calls.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(constructor_arguments(input), 0);
    struct ints places = zeros(nums.count);
    for (int i = 0; i < nums.count; i++)
        places.at[i] = pair_key(nums.at[i], i);
    places = sorted(places);
    struct ints values = sorted(nums);

    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        long long target = number_input(call.arguments, 0);
        long long index = number_of(call.answer);
        if (index < 0 || index >= nums.count || nums.at[index] != target)
            refuse_call(call, "the target is not at that index");

        int earlier = count_below(places, pair_key(target, index)) - count_below(values, target);
        spread_add(&spread, earlier, 1, count_equal(values, target));
    }
    require_fair(&spread);
}

static bool keeps_promise(const cJSON *input) {
    struct ints values = sorted(ints_input(constructor_arguments(input), 0));
    for (const cJSON *arguments = constructor_arguments(input)->next; arguments; arguments = arguments->next)
        if (!count_equal(values, number_input(arguments, 0)))
            return false;
    return true;
}

/* Exactly one pair adds up to the target. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = sorted(ints_input(input, 0));
    long long target = number_input(input, 1);
    long long ordered_pairs = 0;
    for (int i = 0; i < nums.count; i++) {
        ordered_pairs += count_equal(nums, target - nums.at[i]);
        if (2 * nums.at[i] == target)
            ordered_pairs--;
    }
    return ordered_pairs == 2;
}

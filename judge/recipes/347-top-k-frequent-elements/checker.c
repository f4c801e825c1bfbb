/* No tie decides which values are among the k commonest. */
#include "promise.h"
#include "top.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = sorted(ints_input(input, 0));
    struct ints ranks = zeros(nums.count);
    ranks.count = 0;
    for (int i = 0; i < nums.count; i += count_equal(nums, nums.at[i]))
        ranks.at[ranks.count++] = -count_equal(nums, nums.at[i]);
    return has_clear_least(ranks, number_input(input, 1));
}

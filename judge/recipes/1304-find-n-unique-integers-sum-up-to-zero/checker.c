/* Any different numbers that add up to 0 will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_count(nums.count, number_input(input, 0));
    require_distinct(nums);
    if (sum_of(nums) != 0)
        refuse("its sum is %lld", sum_of(nums));
}

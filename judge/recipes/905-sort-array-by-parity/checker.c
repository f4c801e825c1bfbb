/* Any arrangement with the even numbers first will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_rearrangement(nums, ints_input(input, 0));
    for (int i = 1; i < nums.count; i++)
        if (nums.at[i - 1] % 2 != 0 && nums.at[i] % 2 == 0)
            refuse("the even %lld comes after the odd %lld", nums.at[i], nums.at[i - 1]);
}

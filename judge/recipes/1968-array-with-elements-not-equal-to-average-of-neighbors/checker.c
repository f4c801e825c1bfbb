/* Any arrangement in which no number is the mean of its neighbours will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_rearrangement(nums, ints_input(input, 0));
    for (int i = 1; i + 1 < nums.count; i++)
        if (nums.at[i - 1] + nums.at[i + 1] == 2 * nums.at[i])
            refuse("the item at %d is the mean of its neighbours", i);
}

/* Any item that is neither the least nor the greatest will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = sorted(ints_input(input, 0));
    long long least = nums.at[0];
    long long greatest = nums.at[nums.count - 1];
    long long found = number_of(answer);
    if (found == -1)
        require_impossible(count_below(nums, greatest) > count_equal(nums, least));
    else if (!count_equal(nums, found))
        refuse("%lld is not in the array", found);
    else if (found == least || found == greatest)
        refuse("%lld is the %s item", found, found == least ? "least" : "greatest");
}

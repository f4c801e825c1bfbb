/* Any subsequence of that length with the largest sum will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(input, 0);
    struct ints chosen = ints_of(answer);
    require_count(chosen.count, number_input(input, 1));
    if (!is_subsequence(chosen, nums))
        refuse("it is not a subsequence of the input");

    struct ints largest = {.count = chosen.count, .at = sorted(nums).at + nums.count - chosen.count};
    if (sum_of(chosen) != sum_of(largest))
        refuse("its sum is %lld, and could be %lld", sum_of(chosen), sum_of(largest));
}

/* Any array of positive numbers will do that gives the input for some positive k. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = sorted(ints_input(input, 0));
    struct ints original = sorted(ints_of(answer));
    require_count(original.count, nums.count / 2);
    require_range(original, 1, INT_MAX);

    long long k = original.at[0] - nums.at[0];
    struct ints made = zeros(nums.count);
    for (int i = 0; i < made.count; i++)
        made.at[i] = original.at[i / 2] + (i % 2 ? k : -k);
    if (k < 1 || !are_equal(sorted(made), nums))
        refuse("no positive k turns it into the input");
}

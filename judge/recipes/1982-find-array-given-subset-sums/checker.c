/* Any array with these subset sums will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_count(nums.count, number_input(input, 0));

    struct ints sums = zeros(1 << nums.count);
    for (int i = 0; i < nums.count; i++)
        for (int subset = 0; subset < 1 << i; subset++)
            sums.at[subset | 1 << i] = sums.at[subset] + nums.at[i];
    if (!are_equal(sorted(sums), sorted(ints_input(input, 1))))
        refuse("its subset sums are not those given");
}

/* Any permutation with k different gaps between neighbours will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints list = ints_of(answer);
    require_permutation(list, 1, number_input(input, 0));

    struct ints is_gap = zeros(list.count);
    for (int i = 1; i < list.count; i++)
        is_gap.at[llabs(list.at[i] - list.at[i - 1])] = 1;
    if (sum_of(is_gap) != number_input(input, 1))
        refuse("it has %lld different gaps, and should have %lld", sum_of(is_gap), number_input(input, 1));
}

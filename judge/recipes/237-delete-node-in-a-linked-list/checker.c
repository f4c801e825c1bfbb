/* The list must have lost that one value. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints before = ints_input(input, 0);
    struct ints after = ints_of(answer);
    require_count(after.count, before.count - 1);
    if (!is_subsequence(after, before) || sum_of(before) - sum_of(after) != number_input(input, 1))
        refuse("it is not the list without %lld", number_input(input, 1));
}

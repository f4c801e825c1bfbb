/* Any swap that evens the totals will do. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints alices = sorted(ints_input(input, 0));
    struct ints bobs = sorted(ints_input(input, 1));
    struct ints swap = ints_of(answer);
    require_count(swap.count, 2);

    if (!count_equal(alices, swap.at[0]) || !count_equal(bobs, swap.at[1]))
        refuse("it names a box that its owner does not have");
    if (sum_of(alices) - sum_of(bobs) != 2 * (swap.at[0] - swap.at[1]))
        refuse("the totals differ after the swap");
}

static bool keeps_promise(const cJSON *input) {
    struct ints alices = ints_input(input, 0);
    struct ints bobs = sorted(ints_input(input, 1));
    long long lead = sum_of(alices) - sum_of(bobs);
    if (lead == 0 || lead % 2 != 0)
        return false;

    for (int i = 0; i < alices.count; i++)
        if (count_equal(bobs, alices.at[i] - lead / 2))
            return true;
    return false;
}

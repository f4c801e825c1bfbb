/* Any arrangement that wins as many places as can be won will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints rivals = ints_input(input, 1);
    struct ints nums = ints_of(answer);
    require_rearrangement(nums, ints_input(input, 0));

    int wins = 0;
    for (int i = 0; i < nums.count; i++)
        if (nums.at[i] > rivals.at[i])
            wins++;

    nums = sorted(nums);
    rivals = sorted(rivals);
    int most = 0;
    for (int i = 0; i < nums.count; i++)
        if (nums.at[i] > rivals.at[most])
            most++;
    if (wins != most)
        refuse("it wins in %d places, and could win in %d", wins, most);
}

/* Any list will do that has no stretch with the sum 0, and comes of removing only such stretches. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints original = ints_input(input, 0);
    struct ints list = ints_of(answer);
    struct ints sums = zeros(list.count + 1);
    for (int i = 0; i < list.count; i++)
        sums.at[i + 1] = sums.at[i] + list.at[i];
    if (most_repeats(sums) > 1)
        refuse("it still has a stretch whose sum is 0");

    /* A node can be kept if all that was removed since the last one adds up to 0. */
    int kept = 0;
    long long removed = 0;
    for (int i = 0; i < original.count; i++) {
        if (kept < list.count && removed == 0 && original.at[i] == list.at[kept])
            kept++;
        else
            removed += original.at[i];
    }
    if (kept < list.count || removed != 0)
        refuse("it does not come of removing stretches whose sum is 0");
}

/* Any permutation in which no number stands between two whose mean it is will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints list = ints_of(answer);
    require_permutation(list, 1, number_input(input, 0));
    for (int i = 0; i < list.count; i++)
        list.at[i]--;

    struct ints positions = positions_in(list);
    for (int mean = 0; mean < list.count; mean++) {
        for (int gap = 1; gap <= mean && mean + gap < list.count; gap++) {
            long long middle = positions.at[mean];
            if ((positions.at[mean - gap] < middle) != (positions.at[mean + gap] < middle))
                refuse("%d stands between %d and %d", mean + 1, mean + 1 - gap, mean + 1 + gap);
        }
    }
}

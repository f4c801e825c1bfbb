/* Any grouping that puts each person in a group of the size asked for will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints sizes = ints_input(input, 0);
    struct grid groups = grid_of(answer);
    require_permutation(cells_of(groups), 0, sizes.count);

    for (int i = 0; i < groups.count; i++) {
        struct ints group = groups.rows[i];
        if (!group.count)
            refuse("group %d is empty", i);
        for (int j = 0; j < group.count; j++)
            if (sizes.at[group.at[j]] != group.count)
                refuse("person %lld is in a group of %d, not of %lld", group.at[j], group.count, sizes.at[group.at[j]]);
    }
}

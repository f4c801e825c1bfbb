/* Any order in which each pair starts where the last one ended will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid given = grid_input(input, 0);
    struct grid pairs = grid_of(answer);
    require_widths(pairs, 2);
    require_rearrangement(pair_keys(pairs), pair_keys(given));

    for (int i = 1; i < pairs.count; i++)
        if (pairs.rows[i].at[0] != pairs.rows[i - 1].at[1])
            refuse("the pair at %d does not start where the one before it ends", i);
}

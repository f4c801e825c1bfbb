/* Counting paths through a grid, for checkers. */
#pragma once

#include "promise.h"

/* Whether at most 2 * 10^9 paths go right and down through it. `blocked` may have no rows. */
static inline bool has_few_paths(long long height, long long width, struct grid blocked) {
    double *paths = scratch(width + 1, sizeof *paths);
    paths[1] = 1;
    for (int row = 0; row < height; row++)
        for (int column = 1; column <= width; column++)
            paths[column] = blocked.count && blocked.rows[row].at[column - 1] ? 0 : paths[column] + paths[column - 1];
    return paths[width] <= 2e9;
}

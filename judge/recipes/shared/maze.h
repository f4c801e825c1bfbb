/* Grids with a set number of paths, for checkers. */
#pragma once

#include "check.h"

/* A path goes right and down, from the first cell to the last. */
static inline void require_paths(struct texts rows, long long height, long long width, long long wanted) {
    require_count(rows.count, height);
    struct ints paths = zeros(width + 1);
    paths.at[1] = 1;
    for (int row = 0; row < rows.count; row++) {
        const char *cells = rows.at[row];
        if (length_of(cells) != width || cells[strspn(cells, ".#")])
            refuse("row %d should be %lld characters, each . or #", row, width);
        for (int column = 1; column <= width; column++)
            paths.at[column] = cells[column - 1] == '#' ? 0 : lesser(paths.at[column] + paths.at[column - 1], INT_MAX);
    }

    if (paths.at[width] != wanted)
        refuse("it has %s paths than %lld", paths.at[width] > wanted ? "more" : "fewer", wanted);
}

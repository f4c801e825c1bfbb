/* The grid will do turned or mirrored in any way. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid grid = grid_of(answer);
    struct ints cells = cells_of(grid);
    require_permutation(cells, 0, number_input(input, 0));
    int width = grid.rows[0].count;
    require_widths(grid, width);

    struct ints neighbours = zeros(2LL * cells.count);
    neighbours.count = 0;
    for (int i = 0; i < cells.count; i++) {
        if (i % width)
            neighbours.at[neighbours.count++] = edge_key(cells.at[i], cells.at[i - 1]);
        if (i >= width)
            neighbours.at[neighbours.count++] = edge_key(cells.at[i], cells.at[i - width]);
    }
    if (!are_equal(sorted(neighbours), sorted(edge_keys(grid_input(input, 1)))))
        refuse("its neighbours are not the edges given");
}

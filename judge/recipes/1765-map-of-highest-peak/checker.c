/* Any heights will do that keep the rules and reach the highest peak. */
#include "check.h"
#include "promise.h"

/* One sweep from each of two opposite corners finds every distance. */
static long long farthest_from_water(struct grid is_water) {
    int width = is_water.rows[0].count;
    struct ints cells = cells_of(is_water);
    for (int i = 0; i < cells.count; i++) {
        cells.at[i] = cells.at[i] ? 0 : cells.count;
        if (i % width)
            cells.at[i] = lesser(cells.at[i], cells.at[i - 1] + 1);
        if (i >= width)
            cells.at[i] = lesser(cells.at[i], cells.at[i - width] + 1);
    }

    long long farthest = 0;
    for (int i = cells.count - 1; i >= 0; i--) {
        if ((i + 1) % width)
            cells.at[i] = lesser(cells.at[i], cells.at[i + 1] + 1);
        if (i + width < cells.count)
            cells.at[i] = lesser(cells.at[i], cells.at[i + width] + 1);
        farthest = greater(farthest, cells.at[i]);
    }
    return farthest;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid is_water = grid_input(input, 0);
    struct grid heights = grid_of(answer);
    require_count(heights.count, is_water.count);
    require_widths(heights, is_water.rows[0].count);

    long long peak = 0;
    for (int row = 0; row < heights.count; row++) {
        const long long *own = heights.rows[row].at;
        for (int column = 0; column < heights.rows[row].count; column++) {
            if (own[column] < 0 || (is_water.rows[row].at[column] && own[column] != 0))
                refuse("[%d,%d] cannot have the height %lld", row, column, own[column]);

            bool is_steep = (column && llabs(own[column] - own[column - 1]) > 1) ||
                            (row && llabs(own[column] - heights.rows[row - 1].at[column]) > 1);
            if (is_steep)
                refuse("[%d,%d] differs from a neighbour by more than 1", row, column);
            peak = greater(peak, own[column]);
        }
    }

    long long highest = farthest_from_water(is_water);
    if (peak != highest)
        refuse("its peak is %lld, and could be %lld", peak, highest);
}

static bool keeps_promise(const cJSON *input) {
    return sum_of(cells_of(grid_input(input, 0))) > 0;
}

/* The place of any peak will do. */
#include "check.h"

static bool has_cell(struct grid grid, long long row, long long column) {
    return row >= 0 && row < grid.count && column >= 0 && column < grid.rows[row].count;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid grid = grid_input(input, 0);
    struct ints peak = ints_of(answer);
    require_count(peak.count, 2);
    long long row = peak.at[0];
    long long column = peak.at[1];
    if (!has_cell(grid, row, column))
        refuse("it is not a place in the grid");

    static const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        long long near_row = row + steps[i][0];
        long long near_column = column + steps[i][1];
        if (has_cell(grid, near_row, near_column) && grid.rows[near_row].at[near_column] >= grid.rows[row].at[column])
            refuse("it is not above its neighbour at [%lld,%lld]", near_row, near_column);
    }
}

/* Cells at the same distance may come in any order. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long row_count = number_input(input, 0);
    long long column_count = number_input(input, 1);
    struct grid cells = grid_of(answer);
    require_count(cells.count, row_count * column_count);
    require_widths(cells, 2);

    struct ints is_seen = zeros(cells.count);
    long long last_distance = 0;
    for (int i = 0; i < cells.count; i++) {
        long long row = cells.rows[i].at[0];
        long long column = cells.rows[i].at[1];
        if (row < 0 || row >= row_count || column < 0 || column >= column_count)
            refuse("[%lld,%lld] is outside the matrix", row, column);
        if (is_seen.at[row * column_count + column])
            refuse("it holds [%lld,%lld] twice", row, column);
        is_seen.at[row * column_count + column] = 1;

        long long distance = llabs(row - number_input(input, 2)) + llabs(column - number_input(input, 3));
        if (distance < last_distance)
            refuse("[%lld,%lld] is nearer than the cell before it", row, column);
        last_distance = distance;
    }
}

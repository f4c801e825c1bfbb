/* Any two rows of bits with these sums will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long upper = number_input(input, 0);
    long long lower = number_input(input, 1);
    struct ints column_sums = ints_input(input, 2);
    struct grid matrix = grid_of(answer);
    if (!matrix.count) {
        int full_count = count_equal(sorted(column_sums), 2);
        require_impossible(sum_of(column_sums) == upper + lower && full_count <= lesser(upper, lower));
        return;
    }

    require_count(matrix.count, 2);
    require_widths(matrix, column_sums.count);
    require_range(cells_of(matrix), 0, 1);
    if (sum_of(matrix.rows[0]) != upper || sum_of(matrix.rows[1]) != lower)
        refuse("a row has the wrong sum");
    for (int i = 0; i < column_sums.count; i++)
        if (matrix.rows[0].at[i] + matrix.rows[1].at[i] != column_sums.at[i])
            refuse("column %d has the wrong sum", i);
}

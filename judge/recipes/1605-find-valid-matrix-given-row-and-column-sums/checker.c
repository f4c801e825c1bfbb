/* Any matrix with these sums and no negative item will do. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints row_sums = ints_input(input, 0);
    struct ints column_sums = ints_input(input, 1);
    struct grid matrix = grid_of(answer);
    require_count(matrix.count, row_sums.count);
    require_widths(matrix, column_sums.count);

    struct ints sums = zeros(column_sums.count);
    for (int row = 0; row < matrix.count; row++) {
        require_range(matrix.rows[row], 0, INT_MAX);
        if (sum_of(matrix.rows[row]) != row_sums.at[row])
            refuse("row %d has the wrong sum", row);
        for (int column = 0; column < sums.count; column++)
            sums.at[column] += matrix.rows[row].at[column];
    }
    if (!are_equal(sums, column_sums))
        refuse("a column has the wrong sum");
}

static bool keeps_promise(const cJSON *input) {
    return sum_of(ints_input(input, 0)) == sum_of(ints_input(input, 1));
}

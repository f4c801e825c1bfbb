/* Any rows will do, in ascending order, of which no column has more than half ones. */
#include "check.h"

/* With at most five columns, there is one only if a row is all zeros, or two rows share no one. */
static bool has_good_subset(struct grid grid) {
    struct ints is_seen = zeros(1 << grid.rows[0].count);
    for (int row = 0; row < grid.count; row++) {
        long long ones = 0;
        for (int column = 0; column < grid.rows[row].count; column++)
            ones = 2 * ones + grid.rows[row].at[column];

        is_seen.at[ones] = 1;
        for (int other = 0; other < is_seen.count; other++)
            if (is_seen.at[other] && !(other & ones))
                return true;
    }
    return false;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid grid = grid_input(input, 0);
    struct ints rows = ints_of(answer);
    if (!rows.count) {
        require_impossible(has_good_subset(grid));
        return;
    }

    require_range(rows, 0, grid.count - 1);
    require_distinct(rows);
    if (!are_equal(rows, sorted(rows)))
        refuse("it is not in ascending order");

    for (int column = 0; column < grid.rows[0].count; column++) {
        long long ones = 0;
        for (int i = 0; i < rows.count; i++)
            ones += grid.rows[rows.at[i]].at[column];
        if (ones > rows.count / 2)
            refuse("column %d has %lld ones in those %d rows", column, ones, rows.count);
    }
}

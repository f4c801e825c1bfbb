/* Any split into the fewest rows with no number twice in a row will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(input, 0);
    struct grid matrix = grid_of(answer);
    require_rearrangement(cells_of(matrix), nums);
    for (int row = 0; row < matrix.count; row++)
        if (most_repeats(matrix.rows[row]) > 1)
            refuse("row %d holds a number twice", row);
    require_count(matrix.count, most_repeats(nums));
}

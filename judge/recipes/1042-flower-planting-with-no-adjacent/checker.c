/* Any choice of the four flowers in which neighbours differ will do. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid paths = grid_input(input, 1);
    struct ints flowers = ints_of(answer);
    require_count(flowers.count, number_input(input, 0));
    require_range(flowers, 1, 4);

    for (int i = 0; i < paths.count; i++) {
        const long long *ends = paths.rows[i].at;
        if (flowers.at[ends[0] - 1] == flowers.at[ends[1] - 1])
            refuse("the neighbours %lld and %lld have the same flower", ends[0], ends[1]);
    }
}

static bool keeps_promise(const cJSON *input) {
    return most_repeats(cells_of(grid_input(input, 1))) <= 3;
}

/* The answer is at most 2 * 10^9. */
#include "paths.h"
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct grid blocked = grid_input(input, 0);
    return has_few_paths(blocked.count, blocked.rows[0].count, blocked);
}

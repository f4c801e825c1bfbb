/* No tie decides which points are among the k nearest. */
#include "promise.h"
#include "top.h"

static bool keeps_promise(const cJSON *input) {
    struct grid points = grid_input(input, 0);
    struct ints ranks = zeros(points.count);
    for (int i = 0; i < points.count; i++) {
        const long long *point = points.rows[i].at;
        ranks.at[i] = point[0] * point[0] + point[1] * point[1];
    }
    return has_clear_least(ranks, number_input(input, 1));
}

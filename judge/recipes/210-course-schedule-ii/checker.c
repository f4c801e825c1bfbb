/* Any order in which each course comes after those that it needs will do. */
#include "graph.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long course_count = number_input(input, 0);
    struct grid needs = grid_input(input, 1);
    struct ints order = ints_of(answer);
    if (!order.count) {
        require_impossible(pairs_are_acyclic(course_count, needs));
        return;
    }

    require_permutation(order, 0, course_count);
    struct ints positions = positions_in(order);
    for (int i = 0; i < needs.count; i++) {
        const long long *pair = needs.rows[i].at;
        if (positions.at[pair[0]] <= positions.at[pair[1]])
            refuse("course %lld does not come after %lld, which it needs", pair[0], pair[1]);
    }
}

/* Each node's neighbours may come in any order. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid original = grid_input(input, 0);
    struct grid copy = grid_of(answer);
    require_count(copy.count, original.count);
    for (int i = 0; i < original.count; i++)
        if (!are_equal(sorted(copy.rows[i]), sorted(original.rows[i])))
            refuse("the copy of the node %d has other neighbours than the original", i + 1);
}

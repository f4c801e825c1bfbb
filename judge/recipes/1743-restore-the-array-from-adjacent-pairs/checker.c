/* The array will do in either direction. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct grid pairs = grid_input(input, 0);
    struct ints nums = ints_of(answer);
    require_count(nums.count, pairs.count + 1);

    struct ints neighbours = zeros(pairs.count);
    for (int i = 0; i < pairs.count; i++)
        neighbours.at[i] = edge_key(nums.at[i], nums.at[i + 1]);
    if (!are_equal(sorted(neighbours), sorted(edge_keys(pairs))))
        refuse("its neighbours are not the pairs given");
}

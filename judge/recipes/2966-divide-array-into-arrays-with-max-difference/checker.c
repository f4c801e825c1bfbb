/* Any split into threes whose numbers are at most k apart will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = sorted(ints_input(input, 0));
    long long k = number_input(input, 1);
    struct grid triples = grid_of(answer);
    if (!triples.count) {
        bool is_possible = true;
        for (int i = 0; i + 2 < nums.count; i += 3)
            if (nums.at[i + 2] - nums.at[i] > k)
                is_possible = false;
        require_impossible(is_possible);
        return;
    }

    require_widths(triples, 3);
    require_rearrangement(cells_of(triples), nums);
    for (int i = 0; i < triples.count; i++) {
        struct ints triple = sorted(triples.rows[i]);
        if (triple.at[2] - triple.at[0] > k)
            refuse("the numbers of row %d are more than %lld apart", i, k);
    }
}

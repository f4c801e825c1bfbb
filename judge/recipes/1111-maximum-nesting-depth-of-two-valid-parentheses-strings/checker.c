/* Any split into two balanced strings will do, if the deeper is as shallow as it can be. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *brackets = text_input(input, 0);
    struct ints sides = ints_of(answer);
    require_count(sides.count, length_of(brackets));
    require_range(sides, 0, 1);

    long long depths[2] = {0};
    long long deepest_side = 0;
    long long deepest = 0;
    for (int i = 0; i < sides.count; i++) {
        long long *depth = &depths[sides.at[i]];
        *depth += brackets[i] == '(' ? 1 : -1;
        if (*depth < 0)
            refuse("the bracket at %d closes nothing in its string", i);
        deepest_side = greater(deepest_side, *depth);
        deepest = greater(deepest, depths[0] + depths[1]);
    }

    if (deepest_side != (deepest + 1) / 2)
        refuse("its depth is %lld, and could be %lld", deepest_side, (deepest + 1) / 2);
}

/* Any longest string of these letters with no three alike in a row will do. */
#include "letters.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints allowed = ints_of(input);
    struct ints counts = require_no_triple(answer->valuestring, 3);
    for (int i = 0; i < counts.count; i++)
        if (counts.at[i] > allowed.at[i])
            refuse("it has more than %lld of '%c'", allowed.at[i], 'a' + i);

    /* Each of the other letters can part two pairs of the commonest. */
    long long commonest = sorted(allowed).at[2];
    long long others = sum_of(allowed) - commonest;
    require_count(sum_of(counts), others + lesser(commonest, 2 * (others + 1)));
}

/* Any string of these letters with no three alike in a row will do. */
#include "letters.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints counts = require_no_triple(answer->valuestring, 2);
    for (int i = 0; i < counts.count; i++)
        if (counts.at[i] != number_input(input, i))
            refuse("it has %lld of '%c', and should have %lld", counts.at[i], 'a' + i, number_input(input, i));
}

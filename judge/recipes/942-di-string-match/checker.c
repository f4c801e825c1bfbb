/* Any permutation that rises and falls as the string says will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    const char *moves = text_input(input, 0);
    struct ints list = ints_of(answer);
    require_permutation(list, 0, length_of(moves) + 1);
    for (int i = 0; moves[i]; i++)
        if ((moves[i] == 'I') != (list.at[i] < list.at[i + 1]))
            refuse("it should %s from index %d", moves[i] == 'I' ? "rise" : "fall", i);
}

/* Any longest subsequence will do whose neighbours are of different groups, and differ in one letter. */
#include "word_chain.h"

static bool may_follow(const char *earlier, const char *later) {
    int differences = 0;
    for (; *earlier && *later; earlier++, later++)
        if (*earlier != *later)
            differences++;
    return !*earlier && !*later && differences == 1;
}

static void examine(const cJSON *input, const cJSON *answer) {
    require_longest_chain(texts_of(answer), texts_input(input, 0), ints_input(input, 1));
}

/* Any longest subsequence whose neighbours are of different groups will do. */
#include "word_chain.h"

static bool may_follow(const char *earlier, const char *later) {
    (void)earlier;
    (void)later;
    return true;
}

static void examine(const cJSON *input, const cJSON *answer) {
    require_longest_chain(texts_of(answer), texts_input(input, 0), ints_input(input, 1));
}

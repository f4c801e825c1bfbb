/* Longest subsequences of words, for checkers. The checker says which word may follow which. */
#pragma once

#include "check.h"

static bool may_follow(const char *earlier, const char *later);

static inline bool are_linked(struct texts words, struct ints groups, int earlier, int later) {
    return groups.at[earlier] != groups.at[later] && may_follow(words.at[earlier], words.at[later]);
}

static inline long long longest_chain(struct texts words, struct ints groups) {
    struct ints ending_at = filled(words.count, 1);
    long long longest = 0;
    for (int later = 0; later < words.count; later++) {
        for (int earlier = 0; earlier < later; earlier++)
            if (are_linked(words, groups, earlier, later))
                ending_at.at[later] = greater(ending_at.at[later], ending_at.at[earlier] + 1);
        longest = greater(longest, ending_at.at[later]);
    }
    return longest;
}

/* The words are all different. */
static inline void require_longest_chain(struct texts chain, struct texts words, struct ints groups) {
    int last = -1;
    for (int i = 0; i < chain.count; i++) {
        int next = last + 1;
        while (next < words.count && strcmp(words.at[next], chain.at[i]) != 0)
            next++;

        if (next == words.count)
            refuse("it is not a subsequence of the words");
        if (last >= 0 && !are_linked(words, groups, last, next))
            refuse("\"%s\" cannot follow \"%s\"", words.at[next], words.at[last]);
        last = next;
    }
    require_count(chain.count, longest_chain(words, groups));
}

/* For problems that ask for the best k of something. */
#pragma once

#include "promise.h"

/* Whether there are at least k, and the kth least is below the next. */
static inline bool has_clear_least(struct ints ranks, long long k) {
    struct ints ascending = sorted(ranks);
    return k == ranks.count || (k >= 1 && k < ranks.count && ascending.at[k - 1] < ascending.at[k]);
}

/* Makes a failing input as small as it can be: fewer items and nodes first, then values nearer to zero. Every candidate
 * is drawn from its edited sketch, so it keeps the constraints. */
#pragma once

#include "search/shrink/shrinker.h"

struct shrunk {
    struct value input;
    bool is_smallest; /* the search ran to its end, rather than out of trials */
};

struct shrunk shrink_input(const struct shrink_job *job, const struct value *input, struct arena *arena);

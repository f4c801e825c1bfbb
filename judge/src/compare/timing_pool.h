/* Keeps a random sample of the inputs that every trusted variant answers quickly, to time them on. */
#pragma once

#include "compare/comparison.h"

struct pooled_input {
    struct value input;
    int64_t time_ns;
};

struct timing_pool {
    struct random random;
    VEC(struct pooled_input) kept;
    size_t offered;
    struct pooled_input quickest; /* in case none is quick */
    struct arena arena;
};

void timing_pool_offer(struct timing_pool *pool, const struct comparison *comparison, const struct trial *trial);
/* Releases the pool, and returns as many of its inputs as can be timed in a few milliseconds. */
value_list timing_pool_finish(struct timing_pool *pool, struct arena *arena);

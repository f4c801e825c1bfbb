/* Keeps a random sample of the inputs that every trusted variant answers quickly, to time them on. */
#pragma once

#include "compare/comparison.h"

struct sampled_input {
    struct value input;
    int64_t time_ns;
};

struct sample {
    struct random random;
    VEC(struct sampled_input) kept;
    size_t offered;
    struct sampled_input quickest; /* in case none is quick */
    struct arena arena;
};

void sample_offer(struct sample *sample, const struct comparison *comparison, const struct trial *trial,
                  bool is_stored);
/* Releases the sample, and returns as many of its inputs as can be timed in a few milliseconds. */
value_list sample_finish(struct sample *sample, struct arena *arena);

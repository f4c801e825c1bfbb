/* The few inputs that have cost one variant the most. */
#pragma once

#include "search/request.h"

struct costly_run {
    struct value input;
    uint64_t cost;
    struct arena arena; /* owns the input */
};

/* Zeroed, it is empty. */
struct costliest {
    struct costly_run runs[SUITE_INPUTS]; /* the costliest first */
    size_t count;
};

/* Keeps a copy of the input, if it is among the `most` costliest so far. */
void costliest_offer(struct costliest *costliest, size_t most, const struct value *input,
                     const struct outcome *outcome);
void costliest_release(struct costliest *costliest);

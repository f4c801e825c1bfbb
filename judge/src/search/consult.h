/* Gets the reference's answers for a search, and has the variants' answers reviewed. A reference may be far slower than
 * the variants, so it is asked only what it can afford. */
#pragma once

#include "search/variant_set.h"

/* How long the reference may take over an input that nothing is known against yet. */
enum { REFERENCE_PATIENCE_MS = 120, ANSWER_BUCKETS = 1024, INPUT_BUCKETS = 1 << 16 };

/* What the reference is asked in one stage. It gets every input that is notable, and a sample of the rest. */
struct quota {
    int64_t time_ms;
    size_t first_inputs; /* are all in the sample */
};

#define QUOTA_OF_ALL(ms) ((struct quota){.time_ms = (ms), .first_inputs = SIZE_MAX})

struct consultation {
    struct reference *reference;
    struct variant_set *set;
    size_t reach;         /* the largest size that it is asked about in passing */
    int64_t time_left_ns; /* for that, in the present stage */
    struct quota quota;
    size_t timeouts;
    struct extent least_timeout;

    size_t offered;                  /* trials, in the present stage */
    bool has_seen[ANSWER_BUCKETS];   /* by the hash of an answer that it has been asked about */
    bool was_sampled[INPUT_BUCKETS]; /* by the hash of an input */
    struct refusals *refusals;
    struct arena *arena; /* for those */
};

void consult_begin_stage(struct consultation *consultation, struct quota quota);

/* All of these return false for the judge's own fault. */

/* For the trials of a batch. The reference is asked about those that are worth it. */
bool consult_in_passing(struct consultation *consultation, struct trial *trials, size_t count, struct arena *arena);
/* For a trial that may become a finding. The reference is asked, and gets all the time that it needs. */
bool consult_in_earnest(struct consultation *consultation, struct trial *trial, struct arena *arena);
/* For one of the many trials by which a crash is shrunk. The reference is asked only whether the input is valid. */
bool consult_briefly(struct consultation *consultation, struct trial *trial, struct arena *arena);

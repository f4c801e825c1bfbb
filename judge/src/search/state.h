/* What a search is asked to do, and what it knows so far. */
#pragma once

#include "generate/supply.h"
#include "search/inputs/corpus.h"
#include "search/variant_set.h"

struct search_options {
    uint64_t seed;
    size_t count;      /* of inputs, unless all can be listed; 0 to go by the budget alone */
    int64_t seconds;   /* to go on for, once the budget is spent */
    size_t listed_max; /* a domain of up to this many inputs is tried whole */
    void (*on_progress)(const char *problem, const char *stage, size_t inputs); /* may be NULL */
};

struct search_client {
    /* A crash or a limit in these trials has been confirmed on the ordinary build, unless it shows only after the
     * earlier inputs of the batch, or is marked as provisional. An objection has not been. Returns false for the
     * judge's own fault. */
    bool (*examine)(void *context, const struct trial *trials, size_t count);
    bool (*is_satisfied)(void *context);
    void *context;
};

struct search {
    struct search_options options;
    struct search_client client;
    struct variant_set set;
    struct supply supply;
    struct corpus corpus;

    uint64_t spent; /* steps, and the like for the judge's own work */
    size_t inputs;  /* tried, apart from the stored cases */
    size_t most_items;
    size_t unvalidated;  /* inputs that were too large to ask `valid` about */
    bool is_at_largest;  /* the stage in progress is that of the largest inputs */
    bool is_size_capped; /* the constraints allow inputs larger than any that is drawn */
    bool has_failed;     /* through the judge's own fault */
    int64_t deadline_ns;
};

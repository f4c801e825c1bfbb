/* The variants of a problem, run side by side on the same inputs. Each has two builds: a traced one, which gives
 * feedback and is held to a number of steps, and the ordinary one, which alone can give a verdict. */
#pragma once

#include "search/costliest.h"
#include "search/feedback.h"
#include "search/inputs/parts.h"

/* A crash costs a new process, so after this many a variant sits out the rest of a stage. */
enum { STAGE_CRASHES_MAX = 120 };
/* A variant that keeps no state runs a batch in this many slices, on as many workers as there are cores for. */
enum { BATCH_SLICES = 4 };

struct member {
    struct variant *variant;
    struct variant_record *record;
    bool is_running;
    bool only_serves; /* it is the reference, and may be as slow as it likes */
    struct runner ordinary, traced;
    struct runner helpers[BATCH_SLICES - 1]; /* more workers for the traced build */
    uint64_t step_allowance;                 /* for any input; a larger one gets more */
    struct feedback *feedback;
    struct costliest costliest;
    size_t stage_crashes;

    /* Once it has hit a limit, it is no longer given the time for inputs that use up their steps. */
    bool has_hit_limit;
    size_t cuts;
    struct extent least_cut;

    /* Of the inputs that used up its steps, the least that has been tested for a hang. */
    struct extent least_hang_test;
    size_t hang_tests;
};

struct variant_set {
    struct binding *binding;
    struct member *members; /* one for each of the binding's variants */
    bool *witnesses;        /* by member: nothing is known against it, so its answers count against others */
    size_t count;
    _Atomic uint64_t steps; /* of all traced runs */
};

enum run_mode {
    RUN_SEARCHING, /* traced, in one process, as the site runs its tests; a slow variant is spared */
    RUN_TRACED,    /* each input as if alone */
    RUN_ORDINARY,  /* the same */
    RUN_REPLAYING, /* ordinary, in one process */
};

struct run_request {
    enum run_mode mode;
    const struct value *inputs;
    size_t count;
    const struct member *only; /* or NULL */
    const bool *among;         /* by member, or NULL; with neither, all that are running take part */
    bool expects_timeouts;
    uint64_t step_limit; /* 0 for each member's own */
};

/* No member is running yet. The members keep their records in the result. */
void variant_set_open(struct variant_set *set, struct binding *binding, struct search_result *result);
/* Makes the traced builds of those that are. Returns false for the judge's own faults. */
bool variant_set_build(struct variant_set *set);
/* Returns a trial for each input, with no reviews yet, or NULL for the judge's own fault. */
struct trial *variant_set_run(struct variant_set *set, const struct run_request *request, struct arena *arena);
/* The same, while another thread uses the binding. The judge's own faults stay with the variants, to be gathered. */
struct trial *variant_set_run_aside(struct variant_set *set, const struct run_request *request, struct arena *arena);
/* What one member makes of one input alone. It is VERDICT_SKIPPED after a fault of the judge's. */
struct outcome variant_set_run_one(struct variant_set *set, struct run_request request, struct arena *arena);
/* A trial in which no member has run yet. */
struct trial variant_set_new_trial(const struct variant_set *set, const struct value *input, struct arena *arena);
/* Ends the workers. The set can go on being used. */
void variant_set_stop(struct variant_set *set);
void variant_set_release(struct variant_set *set);

static inline size_t variant_set_index(const struct variant_set *set, const struct member *member) {
    return (size_t)(member - set->members);
}

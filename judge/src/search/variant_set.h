/* The variants of a problem, run side by side on the same inputs. Each has two builds: a traced one, which gives
 * feedback and is held to a number of steps, and the ordinary one, which alone can give a verdict. */
#pragma once

#include "search/feedback.h"
#include "search/inputs/parts.h"
#include "verdict/judge.h"
#include "verdict/vote.h"

enum { CRASHES_BEFORE_LEAVING = 60 };

/* What a member has got through. */
struct record {
    size_t answered;
    size_t left_out; /* inputs that it was too slow for, or that came after too many crashes */
    size_t crashes;
    size_t most_items;
    uint64_t peak_memory_bytes;
    struct value costliest; /* the input that took it the most steps; null before the first */
    uint64_t most_steps;
    struct arena costliest_arena;
};

struct member {
    struct variant *variant;
    bool is_running;
    struct runner ordinary, traced;
    uint64_t step_allowance; /* for any input; a larger one gets more */
    struct feedback *feedback;
    struct record record;

    /* Once it has hit a limit, it is no longer given the time for inputs that use up their steps. */
    bool has_hit_limit;
    size_t cuts;
    struct extent least_cut;
};

struct variant_set {
    struct binding *binding;
    struct checker *checker;
    struct member *members; /* one for each of the binding's variants */
    size_t count;
    uint64_t steps;           /* of all traced runs */
    size_t unchecked_answers; /* inputs that were too large for `check` */
};

/* Why an answer is doubted, a bit for each reason. */
enum objection {
    OBJECTION_ALONE = 1,        /* it is wrong whatever the others say */
    OBJECTION_TO_REFERENCE = 2, /* it does not match the reference's */
    OBJECTION_TO_OTHER = 4,     /* it does not match some other variant's */
};

/* One input, and what came of it. Both arrays are by member. */
struct trial {
    const struct value *input;
    size_t weight;
    struct outcome *outcomes; /* VERDICT_SKIPPED for one that was not run */
    uint8_t *objections;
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
    uint64_t step_limit;       /* 0 for each member's own */
};

/* No member is running yet. */
void variant_set_open(struct variant_set *set, struct problem_result *result, struct limits limits);
/* Makes the traced builds of those that are. Returns false for the judge's own faults. */
bool variant_set_build(struct variant_set *set);
/* Returns a trial for each input, with no objections yet, or NULL for the judge's own fault. */
struct trial *variant_set_run(struct variant_set *set, const struct run_request *request, struct arena *arena);
/* A trial in which no member has run yet. */
struct trial trial_for(const struct variant_set *set, const struct value *input, struct arena *arena);
/* Ends the workers. The set can go on being used. */
void variant_set_stop(struct variant_set *set);
void variant_set_release(struct variant_set *set);

struct vote variant_set_vote(const struct variant_set *set, const struct value *input, const struct outcome *outcomes);
size_t variant_set_running_count(const struct variant_set *set);

static inline size_t variant_set_index(const struct variant_set *set, const struct variant *variant) {
    return (size_t)(variant - set->binding->variants.items);
}

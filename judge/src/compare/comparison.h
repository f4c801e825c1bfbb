/* The record of comparing one problem's variants, which every report of `compare` reads. */
#pragma once

#include "search/search.h"

/* How one variant stands against the others. */
struct standing {
    struct variant *variant;
    const struct variant_record *record;
    bool is_compared;      /* it is selected, compiles, and is not meant to fail */
    const char *fault;     /* why it is not trusted; NULL while it is */
    const char *not_timed; /* why it has no rank, though it is trusted; or NULL */
    const char *limit_hit; /* "TLE on an input of 100,000 items", if it has run out of time or memory; or NULL */
};

/* The answer to one input of a small domain. */
struct map_cell {
    struct value input, answer;
    bool is_split;
};

struct growth_point {
    size_t size;
    double ns_per_call;
};

struct timing {
    struct standing *standing;
    size_t rank; /* 0 for a lone variant */
    double ns_per_call, ratio, ratio_low, ratio_high;
    bool is_at_floor, remembers;
    size_t code_bytes, peak_heap_bytes;
    double exponent;       /* of the time on random inputs; NaN if there is none */
    double worst_exponent; /* of the steps on inputs like the costliest; the same */
    VEC(struct growth_point) growth;
    const char *library;
};

struct comparison {
    struct searched_problem problem; /* the first finding of its search is the counterexample */
    VEC(struct standing) standings;  /* one for each of the binding's variants */
    VEC(struct map_cell) map;        /* empty unless the domain is small */
    value_list timing_pool;          /* quick inputs, in random order, to time on */
    VEC(struct timing) timings;      /* by rank */
    double floor_ns;                 /* an empty call */
    size_t timed_inputs, timed_size; /* the size is 0 if the inputs have none, or are of all sizes */
};

static inline const struct standing *comparison_standing(const struct comparison *comparison,
                                                         const struct variant *variant) {
    return &comparison->standings.items[binding_variant_index(&comparison->problem.judged.binding, variant)];
}

static inline size_t comparison_variant_count(const struct comparison *comparison) {
    size_t count = 0;
    VEC_EACH (standing, &comparison->standings)
        count += standing->is_compared;
    return count;
}

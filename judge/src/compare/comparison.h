/* The record of comparing one problem's variants, which every report of `compare` reads. */
#pragma once

#include "search/search.h"

struct compare_options {
    struct judge_options judge;
    struct search_options search;
    bool no_timing;
};

/* How one variant stands against the others. */
struct standing {
    struct member *member;
    const struct variant *variant;
    bool is_compared;      /* it is selected, compiles, and is not meant to fail */
    const char *fault;     /* why it is not trusted; NULL while it is */
    const char *not_timed; /* why it has no rank, though it is trusted; or NULL */
    const char *limit_hit; /* "TLE on an input of 100,000 items", if it has run out of time or memory; or NULL */

    /* Of the inputs that used up its steps, the least that has been tested for a hang. */
    struct extent least_tested;
    size_t hang_tests;
};

struct counterexample {
    struct value input;
    const struct outcome *outcomes; /* by variant */
    const struct test_case *stored; /* the case that it is, if shrinking left it so */
    const struct value *trusted;    /* the answer to store; NULL if there is none */
    bool is_smallest;               /* shrinking ran to its end */
    bool needs_history;             /* it shows only after other inputs */
};

/* The answer to one input of a small domain. */
struct map_cell {
    struct value input, answer;
    bool is_split;
};

struct agreement {
    enum supply_mode mode; /* SUPPLY_NONE: only the stored cases */
    size_t inputs;         /* compared; the stored cases count only in that mode */
    uint64_t seed;
    struct counterexample *counterexample; /* NULL when they agree */
    VEC(struct map_cell) map;              /* empty unless the domain is small */
    value_list sample;                     /* quick inputs, in random order, to time on */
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
    struct problem_result judged; /* the verdicts on the stored cases; its binding has the errors and owns the memory */
    struct search search;
    VEC(struct standing) standings; /* one for each of the binding's variants */
    struct agreement agreement;
    VEC(struct timing) timings;      /* by rank */
    double floor_ns;                 /* an empty call */
    size_t timed_inputs, timed_size; /* the size is 0 if the inputs have none, or are of all sizes */
};

static inline const struct standing *comparison_standing(const struct comparison *comparison,
                                                         const struct variant *variant) {
    return &comparison->standings.items[variant_set_index(&comparison->search.set, variant)];
}

static inline size_t comparison_variant_count(const struct comparison *comparison) {
    size_t count = 0;
    VEC_EACH (standing, &comparison->standings)
        count += standing->is_compared;
    return count;
}

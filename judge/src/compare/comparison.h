/* The record of comparing one problem's variants, which every report of `compare` reads. */
#pragma once

#include "compare/field.h"
#include "generate/supply.h"

struct compare_options {
    struct judge_options judge;
    uint64_t seed;
    size_t count;
    bool no_timing;
    void (*on_progress)(const char *problem, const char *stage, size_t done, size_t total); /* may be NULL */
};

struct counterexample {
    struct value input;
    const struct outcome *outcomes; /* by contender */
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
    size_t most_items;     /* in one of them */
    uint64_t seed;
    struct counterexample *counterexample; /* NULL when they agree */
    VEC(struct map_cell) map;              /* empty unless the domain is small */
    case_list sample;                      /* quick inputs, in random order, to time on */
};

struct growth_point {
    size_t size;
    double ns_per_call;
};

struct timing {
    const struct contender *contender;
    size_t rank;
    double ns_per_call, ratio, ratio_low, ratio_high;
    bool is_at_floor, remembers;
    size_t code_bytes, peak_heap_bytes;
    double exponent; /* NaN if there is none */
    VEC(struct growth_point) growth;
    const char *library;
};

struct comparison {
    struct problem_result judged; /* the verdicts on the stored cases; its binding has the errors and owns the memory */
    struct field field;
    struct supply supply;
    struct agreement agreement;
    VEC(struct timing) timings;      /* by rank */
    double floor_ns;                 /* an empty call */
    size_t timed_inputs, timed_size; /* the size is 0 if the inputs have none, or are of all sizes */
};

/* The record must not move. */
void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct compare_options *options,
                    struct comparison *comparison);
enum exit_status comparison_status(const struct comparison *comparison);
void comparison_release(struct comparison *comparison);

/* The stages. Each returns false for the judge's own faults. */
bool agreement_check(struct comparison *comparison, const struct compare_options *options);
bool timing_measure(struct comparison *comparison, const struct compare_options *options);

/* The record of stressing one problem's variants, which every report of `stress` reads. */
#pragma once

#include "search/state.h"

/* A valid input on which a variant fails. */
struct finding {
    struct value input;
    struct outcome outcome;
    const struct value *expected;   /* the answer to trust; NULL if there is none */
    const struct test_case *stored; /* the case that it is, if it is one */
    double exponent;                /* of the time in the size, for a timeout; NaN if it is not known */
    bool is_declared;               /* by `expect` */
    bool is_conditional;            /* an overflow, on an input whose answer may be one that the page rules out */
    bool needs_history;             /* it shows only after other inputs */
};

struct stressed_variant {
    struct member *member;
    const struct variant_result *on_stored_cases;
    struct finding *finding; /* NULL if there is none */

    /* Of one that was searched to the end. */
    bool was_searched;
    int64_t slowest_ns;
    string_list unreached; /* lines, as "solution.c:12" */
    bool knows_unreached;
};

struct stress {
    struct problem_result judged; /* the verdicts on the stored cases; its binding has the errors and owns the memory */
    struct search search;
    struct limits limits;
    VEC(struct stressed_variant) variants; /* the selected ones */
};

/* What one input has shown: a trial of all the variants, and a finding against one of them. */
#pragma once

#include "generate/plan.h"
#include "reference/review.h"

enum finding_kind {
    FINDING_NONE,
    FINDING_WRONG_ANSWER, /* says a stored case, the reference, the checker or the driver */
    FINDING_DISAGREEMENT, /* with other variants, and nothing says who is right */
    FINDING_CRASH,
    FINDING_OVERFLOW, /* a crash by integer arithmetic */
    FINDING_TIMEOUT,
    FINDING_HANG,       /* a timeout on an input that is not large */
    FINDING_SLOW_SUITE, /* no input takes too long, but the costliest together do */
    FINDING_MEMORY,
};

/* A valid input on which a variant fails. */
struct finding {
    enum finding_kind kind;
    struct value input;
    struct outcome outcome;         /* the variant's, with its verdict */
    const struct outcome *outcomes; /* by variant; VERDICT_SKIPPED for those that were not asked */
    const struct value *expected;   /* the answer to trust; NULL if there is none */
    const struct test_case *stored; /* the case that has this input, or NULL */
    const struct test_case *source; /* the case that it was shrunk from, or is; or NULL */
    double exponent;                /* of the time in the size, for a timeout; NaN if it is not known */
    bool is_smallest;               /* shrinking ran to its end */
    bool is_declared;               /* by `expect` */
    bool is_conditional;            /* an overflow, on an input whose answer may be one that the page rules out */
    bool is_doubtful;               /* its input was drawn, and may break a promise that nothing keeps */
    bool is_vouched_for;            /* Python has an answer to it that fits */
    bool needs_history;             /* it shows only after other inputs */
    struct finding *next;           /* after a doubtful one, the variant's next fault; or NULL */
};

/* One input, and what came of it. */
struct trial {
    struct answer_sheet sheet;
    size_t weight;
    const struct test_case *stored; /* NULL for a drawn input */
    const struct outcome *foreseen; /* the reference's, if it was asked before the variants ran; or NULL */
    const struct draw_plan *plan;   /* that the input was drawn by; or NULL */
    bool is_listed;                 /* it is one of all possible inputs, which are tried in turn */
    bool is_largest;                /* it was drawn at the largest size */
    bool is_notable;                /* it took a new path, cost more than any as large, or had a rare answer */
    bool is_dropped;                /* it turned out not to be valid */
};

/* What the trial has against a variant. A limit or a crash has been seen on the ordinary build. */
enum finding_kind trial_fault(const struct trial *trial, size_t variant);

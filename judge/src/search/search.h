/* The search for failing inputs that `stress`, `compare` and `audit` share, and the only header of it that they use. A
 * request goes in, and findings come out, each confirmed on the build that gives verdicts, and shrunk.
 *
 * Its budget is counted in steps and not in time, so a seed gives the same inputs on any machine. */
#pragma once

#include "generate/supply.h"
#include "reference/review.h"
#include "verdict/judge.h"

/* The site's time limit is for all its tests together. This many of the costliest inputs stand for those. */
enum { SUITE_INPUTS = 10 };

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
    bool needs_history;             /* it shows only after other inputs */
};

/* One input, and what came of it. */
struct trial {
    struct answer_sheet sheet;
    size_t weight;
    const struct test_case *stored; /* NULL for a drawn input */
    bool is_listed;                 /* it is one of all possible inputs, which are tried in turn */
    bool is_largest;                /* it was drawn at the largest size */
    bool is_notable;                /* it took a new path, cost more than any as large, or had a rare answer */
    bool is_dropped;                /* it turned out not to be valid */
};

enum search_goal {
    GOAL_VERDICTS,  /* whatever the site would reject is a finding; what `expect` declares does not end the search */
    GOAL_AGREEMENT, /* running out of time or memory is no finding, though a hang is */
    GOAL_INPUTS,    /* nothing is a finding: the observer takes what it needs */
};

struct search_options {
    struct judge_options judge;
    uint64_t seed;
    size_t count;      /* of inputs, unless all can be listed; 0 to go by the budget alone */
    int64_t seconds;   /* to go on for, once the budget is spent */
    size_t listed_max; /* a domain of up to this many inputs is tried whole */
    /* Says what is being done, such as "small inputs, 4,096 so far". May be NULL, and be called from any thread. */
    void (*on_progress)(const char *problem, const char *activity);
};

/* Either callback may be NULL. A trial lasts only as long as the call. */
struct search_observer {
    void (*on_trial)(void *context, const struct trial *trial);
    bool (*is_satisfied)(void *context);
    void *context;
};

struct search_request {
    enum search_goal goal;
    struct search_options options;
    struct problem_result *judged; /* on its stored cases; its binding gets the errors, and owns the findings */
    struct reference *reference;   /* open; a variant that is the reference gives answers even if it is no candidate */
    const bool *candidates;        /* by variant: those to try, which compile */
    const case_list *examples;     /* the cases that drawing learns from */
    struct search_observer observer;
};

/* What a variant has got through. */
struct variant_record {
    const struct finding *finding; /* NULL if there is none */
    bool was_searched;
    size_t answered;
    size_t checked;  /* of those answers, by the reference or the checker */
    size_t shared;   /* of the rest, those that other variants gave too */
    size_t left_out; /* inputs that it was too slow for, or that came after too many crashes */
    size_t crashes;
    size_t most_items, most_checked_items;
    uint64_t peak_memory_bytes;
    struct value costliest; /* the input that took it the most steps; null if there is none */

    /* Only with GOAL_VERDICTS, for one that was searched to the end. */
    int64_t slowest_ns;
    int64_t suite_ns;      /* of the costliest inputs together; 0 if that is far below the limit */
    string_list unreached; /* lines, as "solution.c:12" */
    bool knows_unreached;
};

struct search_result {
    struct search_options options;
    struct limits limits;
    bool limits_suite;              /* the time limit is for the costliest inputs together too */
    struct variant_record *records; /* by variant */
    const struct finding *first;    /* on which variants differ or fail; NULL if there is none */

    enum supply_mode mode; /* SUPPLY_EXHAUSTIVE only if every possible input was tried */
    size_t inputs;         /* tried; the stored cases count only in SUPPLY_NONE */
    size_t most_items;
    size_t unvalidated;        /* inputs that were too large to ask `valid` about */
    size_t too_large_to_check; /* the same for `check` */
    bool is_size_capped;       /* the constraints allow inputs larger than any that is drawn */
    const char *open_bounds;   /* says which inputs had to be given default bounds; or NULL */
    struct value usual_answer;
    size_t usual_count, answer_count;

    struct search *search; /* its own */
};

/* What `stress`, `compare` and `audit` each begin their record with. It must not move. */
struct searched_problem {
    struct problem_result judged; /* the verdicts on the stored cases; its binding has the errors and owns the memory */
    struct reference reference;
    struct search_result search;
};

/* Judges the problem on its stored cases, and opens its reference. Returns false if it cannot be searched. */
bool search_open_problem(struct toolchain *toolchain, const struct selected *selected,
                         const struct search_options *options, struct searched_problem *problem);
void search_release_problem(struct searched_problem *problem);

/* Returns false for the judge's own fault. The result must not move, and is to be released either way. */
bool search_run(const struct search_request *request, struct search_result *result);
void search_release(struct search_result *result);

/* What the trial has against a variant. A limit or a crash has been seen on the ordinary build. */
enum finding_kind trial_fault(const struct trial *trial, size_t variant);

/* Whether a valid input still has what is being looked for. */
typedef bool input_test(void *context, const struct value *input, struct arena *scratch);

/* The smallest input found that passes the test, in the binding's arena. */
struct value search_shrink(struct search_result *result, const struct value *input, input_test *test, void *context,
                           size_t trials_max);
/* The power of the size by which a variant's steps grow on inputs like its costliest; NaN if there is none. */
double search_worst_growth(struct search_result *result, size_t variant);

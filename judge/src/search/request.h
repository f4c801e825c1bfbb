/* What a search is asked to do, and what comes out of it. */
#pragma once

#include "generate/input_source.h"
#include "search/finding.h"
#include "verdict/judge.h"

/* The site's limit is for all of its tests together. The costliest inputs stand for them, and get a limit that has been
 * set by the site's verdicts on real submissions. The site has fewer tests of the largest size where that is great, so
 * beyond the first few, they are also limited in their weight together. */
enum { SUITE_INPUTS = 10, SUITE_INPUTS_MIN = 3, SUITE_WEIGHT = 250000, SUITE_LIMIT_MS = 800 };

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
    struct finding *finding; /* the first; NULL if there is none */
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
    int64_t suite_ns; /* of the costliest inputs together; 0 if that is far below the limit */
    size_t suite_inputs;
    string_list unreached; /* lines, as "solution.c:12" */
    bool knows_unreached;
};

/* Inputs that were dropped for one kind of reason, and the first of them. */
struct refusal_tally {
    size_t count;
    struct value input;
    const char *cause;
};

/* What a reference in Python has shown to be invalid. */
struct refusals {
    size_t asked;                    /* the inputs that it answered or refused */
    struct refusal_tally ruled_out;  /* by a promise, such as that the answer fits */
    struct refusal_tally unanswered; /* it raised an exception, or gave no answer */
};

struct search_result {
    struct search_options options;
    struct limits limits;
    bool limits_suite;              /* the time limit is for the costliest inputs together too */
    struct variant_record *records; /* by variant */
    const struct finding *first;    /* on which variants differ or fail; NULL if there is none */

    enum input_source_mode mode; /* SOURCE_EXHAUSTIVE only if every possible input was tried */
    size_t inputs;               /* tried; the stored cases count only in SOURCE_NONE */
    size_t most_items;
    size_t unvalidated;        /* inputs that were too large to ask `valid` about */
    size_t too_large_to_check; /* the same for `check` */
    bool is_size_capped;       /* the constraints allow inputs larger than any that is drawn */
    const char *open_bounds;   /* says which inputs had to be given default bounds; or NULL */
    string_list doubts;        /* the promises that make a drawn finding doubtful */
    struct refusals refusals;
    struct value usual_answer;
    size_t usual_count, answer_count;

    struct search *search; /* its own */
};

/* Whether a valid input still has what is being looked for. */
typedef bool input_test(void *context, const struct value *input, struct arena *scratch);

/* Judges a problem's variants on its cases, into the one record that every report reads. */
#pragma once

#include "verdict/answer.h"

struct judge_options {
    int64_t time_limit_ms, memory_limit_mb; /* 0 for the problem's own */
    bool no_sandbox, keep_going, allow_untested;
    const char *case_filter;               /* may be NULL */
    const struct source *cases;            /* in place of the stored ones, or NULL */
    void (*on_progress)(size_t cases_run); /* may be NULL; called from any thread */
};

struct variant_result {
    struct variant *variant;
    enum verdict verdict;
    enum verdict declared; /* by `expect` */
    bool is_as_expected;
    size_t passed, failed, skipped, unchecked;
    const char *message;
    struct outcome *outcomes; /* one for each case; NULL if it did not compile */
    struct runner runner;
};

struct problem_result {
    struct binding binding;              /* holds the cases, the errors and the notes, and owns all the memory */
    VEC(struct variant_result) variants; /* the selected ones; none if the problem could not be judged */
    struct checker checker;
    bool is_filtered_out; /* a filter leaves it no variant, or no case */
    bool is_partial;      /* these are not all of its stored cases */
};

enum exit_status { EXIT_AS_EXPECTED, EXIT_FAILED, EXIT_NOT_JUDGED };

static inline enum exit_status worse_status(enum exit_status a, enum exit_status b) {
    return a > b ? a : b;
}

struct limits judge_limits(const struct binding *binding, const struct judge_options *options);
/* The whole job, from the problem's files to its result. */
void judge_problem(struct toolchain *toolchain, const struct selected *selected, const struct judge_options *options,
                   struct problem_result *result);
/* For callers that bind the problem themselves: builds the checker, and validates the cases with it. */
bool judge_prepare(struct problem_result *result, const struct judge_options *options);
/* Then judges `result->binding.cases`. It may be called again after they change. */
void judge_cases(struct problem_result *result, const struct judge_options *options);
enum exit_status judge_status(const struct problem_result *result, const struct judge_options *options);
void judge_release(struct problem_result *result);

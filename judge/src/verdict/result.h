/* What judging is asked to do, and the one record of its result that every report reads. */
#pragma once

#include "verdict/checker.h"

struct judge_options {
    int64_t time_limit_ms, memory_limit_mb; /* 0 for the problem's own */
    bool no_sandbox, keep_going, allow_untested;
    bool needs_reference;                  /* so it is bound too, whichever variants are selected */
    string_list case_filters;              /* empty for all cases */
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
    size_t slowest_case;
    int64_t slowest_ns;
    uint64_t peak_memory_bytes;
    struct outcome *outcomes; /* one for each case; NULL if it did not compile */
    struct runner runner;
};

struct problem_result {
    struct binding binding;              /* holds the cases, the errors and the notes, and owns all the memory */
    VEC(struct variant_result) variants; /* the selected ones; none if the problem could not be judged */
    struct checker checker;
    bool is_filtered_out;        /* a filter leaves it no variant, or no case */
    string_list matched_filters; /* those of the case filters that name one of its cases */
    bool is_partial;             /* these are not all of its stored cases */
};

/* The reports of a run. A format is two functions over the result record, so problems can be reported, and their
 * memory released, as they finish. */
#pragma once

#include "report/shared/style.h"
#include "verdict/judge.h"

/* How to write a command that the user can run next. */
struct invocation {
    const struct workspace *workspace;
    const char *program;  /* "cjudge", "build/cjudge -C other" */
    const char *flags;    /* those of this run that affect verdicts, each after a space */
    string_list variants; /* those that the problem in hand was narrowed to */
    bool is_make;         /* it was started by the Makefile, so commands are given as make's */
};

struct totals {
    /* Problems. */
    size_t problems;
    size_t not_judged;

    /* Variants. */
    size_t not_compiled;
    size_t untested;
    size_t not_started;
    size_t did_not_fail; /* though `expect` declares that they do */

    /* Cases, once for each variant. */
    size_t passed;
    size_t failed;
    size_t failed_as_expected;
    size_t skipped;
    size_t unchecked;

    enum exit_status status;
};

/* How many rows of a table have one verdict. */
struct verdict_count {
    const char *verdict;
    enum tone tone;
    size_t count;
};

/* Of the longest names that a report will have, in columns. */
struct name_widths {
    size_t problem, variant;
};

struct report {
    const struct report_format *format;
    struct style style;
    struct invocation invocation;
    bool verbose;
    bool is_saving; /* what it finds, so it need not say how */
    struct totals totals;
    struct buf text;

    /* For the formats that are tables. */
    const struct table *table;
    struct name_widths name_widths;
    VEC(struct verdict_count) verdict_counts;
    struct arena arena;
};

/* Each command has its own formats. One of `stress`, `audit` or `compare` finds that command's record around the result
 * that it is given, by RECORD_OF. */
struct report_format {
    const char *name;
    bool streams; /* its text may be printed before the end */
    void (*add_problem)(struct report *report, const struct problem_result *result);
    void (*finish)(struct report *report); /* may be NULL */
};

#define RECORD_OF(type, result) ((const type *)(const void *)((const char *)(result)-offsetof(type, problem.judged)))

/* Formats the problem, and then counts it in the totals. */
void report_add(struct report *report, const struct problem_result *result, enum exit_status status);
void report_release(struct report *report);
/* Puts the text so far between a head and a tail. */
void report_enclose(struct report *report, const char *head, const char *tail);
/* Wraps the problems of a JSON report, of either command. */
void report_finish_json(struct report *report);
/* "23 passed, 1 failed", and whatever else there was. */
void report_add_summary(struct buf *out, const struct totals *totals);
/* All that the text report says of a case: the message, the hint, and whether the case is suspect. */
const char *report_case_message(const struct outcome *outcome, struct arena *arena);
/* "recipe 5-longest-palindromic-substring: checker"; NULL if no part of one is in use. */
const char *report_describe_recipe(const struct problem *problem, struct arena *arena);
/* The problem's errors as they are printed; NULL if it has none. */
const char *report_error_text(const struct errors *errors, struct arena *arena);
/* A tick, a cross or a question mark. */
const char *report_mark(const struct style *style, enum tone tone);
enum tone report_tone(const struct variant_result *variant);
/* The name of the first selected variant before this one that has the same source; NULL if there is none. */
const char *report_twin_name(const struct binding *binding, const struct variant *variant);
/* "same source as ann", or NULL. */
const char *report_describe_twin(const struct binding *binding, const struct variant *variant, struct arena *arena);
/* The function that the variant is judged on, if it has another name than the problem's; else NULL. */
const char *report_own_function(const struct binding *binding, const struct variant *variant);
/* "it has twosum, and no twoSum", which the site would refuse; or NULL. */
const char *report_describe_own_function(const struct binding *binding, const struct variant *variant,
                                         struct arena *arena);
/* The command that adds a case with this input. `answer` may be NULL. */
const char *report_add_command(const struct invocation *invocation, const struct binding *binding,
                               const struct value *input, const struct value *answer, struct arena *arena);

#define SUSPECT_NOTE "every variant gives this answer, so the case itself is suspect"
#define STUB_NOTE "its functions are empty"

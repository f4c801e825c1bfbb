/* Writes the elements of a JUnit report. */
#pragma once

#include "report/report.h"

enum junit_finding_kind { JUNIT_FAILURE, JUNIT_ERROR, JUNIT_SKIPPED, JUNIT_KIND_COUNT };

/* Why a test did not pass. */
struct junit_finding {
    enum junit_finding_kind kind;
    const char *type; /* may be NULL */
    const char *message;
    const char *body;
};

/* Its opening tag holds the counts, so its cases are kept aside until it is closed. */
struct junit_suite {
    const char *name;
    struct buf cases;
    size_t tests;
    size_t findings[JUNIT_KIND_COUNT];
    int64_t time_ns;
};

void junit_add_attribute(struct buf *out, const char *name, const char *value);
/* Leaves the tag open for more attributes. */
void junit_open_case(struct junit_suite *suite, const char *name, int64_t time_ns);
void junit_add_finding(struct junit_suite *suite, struct junit_finding finding);
/* Adds nothing for an empty string. */
void junit_add_output(struct junit_suite *suite, struct value printed);
/* For what is wrong with a whole variant or problem, which CI would otherwise not see. */
void junit_add_pseudo_case(struct junit_suite *suite, const char *name, enum junit_finding_kind kind, const char *type,
                           const char *message);
/* Adds the suite to `out`, and releases it. */
void junit_close_suite(struct buf *out, struct junit_suite *suite);
/* Wraps the suites. */
void junit_finish(struct report *report);

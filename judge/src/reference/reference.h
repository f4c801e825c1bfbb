/* Who knows the answer to an input that no case holds. Every command that needs one asks here, and need not know where
 * it comes from. */
#pragma once

#include "reference/python.h"
#include "verdict/result.h"

enum reference_kind {
    REFERENCE_NONE,
    REFERENCE_VARIANT, /* the one that problem.json names */
    REFERENCE_PYTHON,  /* its reference.py, or else a built-in one */
};

struct reference {
    enum reference_kind kind;
    const char *label; /* its name, for people */
    const char *path;
    struct variant *variant; /* NULL unless it is one */
    struct binding *binding;
    struct checker *checker; /* has the last word wherever answers may differ */
    struct limits limits;
    struct runner runner;
    struct python python;
    bool lacks_python; /* or it would have had a built-in one */
};

/* These report to the binding's errors, and return false only then. */

/* Finds the problem's reference, if it has one, and holds it to the stored cases. One that fails them is an error,
 * though one that is only too slow for large ones is not; a built-in one stands down. The problem has been prepared for
 * judging. */
bool reference_open(struct reference *reference, struct problem_result *judged, struct limits limits);
/* The same for a text that is to become its reference.py. With no solution in that, the reference does not exist. */
bool reference_open_python(struct reference *reference, struct problem_result *judged, struct limits limits,
                           const struct source *source);
/* Answers each input as if it were alone. With no reference, the outcomes stay VERDICT_SKIPPED. */
bool reference_answer(struct reference *reference, const struct reference_request *request);
/* A copy for another thread, which starts processes of its own and reports to that binding. */
struct reference reference_fork(const struct reference *reference, struct binding *binding);
/* Ends its processes. It can go on being used. */
void reference_stop(struct reference *reference);

static inline bool reference_exists(const struct reference *reference) {
    return reference->kind != REFERENCE_NONE;
}

/* Whether that outcome of the reference's shows that the input broke a promise. Python cannot overflow or stray in
 * memory, so where it has no answer that C could give, the input is to blame. */
static inline bool reference_refuses(const struct reference *reference, const struct outcome *outcome) {
    return reference->kind == REFERENCE_PYTHON && verdict_is_defect(outcome->verdict);
}

/* Who knows the answer to an input that no case holds. Every command that needs one asks here, and need not know where
 * it comes from. */
#pragma once

#include "verdict/result.h"

enum reference_kind {
    REFERENCE_NONE,
    REFERENCE_VARIANT, /* the one that problem.json names */
};

struct reference {
    enum reference_kind kind;
    const char *label;       /* its name, for people */
    struct variant *variant; /* NULL unless it is one */
    struct binding *binding;
    struct checker *checker; /* has the last word wherever answers may differ */
    struct limits limits;
    struct runner runner;
};

struct reference_request {
    const struct value *inputs;
    size_t count;
    int64_t patience_ms;      /* for each input; 0 for as long as a solution may take */
    size_t timeouts_max;      /* the inputs after that many are skipped; 0 for no such end */
    struct outcome *outcomes; /* one for each input, zeroed */
    struct arena *arena;      /* owns what they point to */
};

/* These report to the binding's errors, and return false only then. */

/* Finds the problem's reference, if it has one, and holds it to the stored cases. One that fails them is an error,
 * though one that is only too slow for some is not. The problem has been prepared for judging. */
bool reference_open(struct reference *reference, struct problem_result *judged, struct limits limits);
/* Answers each input as if it were alone. With no reference, the outcomes stay VERDICT_SKIPPED. */
bool reference_answer(struct reference *reference, const struct reference_request *request);
/* Ends its processes. It can go on being used. */
void reference_stop(struct reference *reference);

static inline bool reference_exists(const struct reference *reference) {
    return reference->kind != REFERENCE_NONE;
}

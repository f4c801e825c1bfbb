/* What a search knows so far. A fault of the judge's, wherever it arises, is in the binding's errors and ends it. */
#pragma once

#include "search/consult.h"
#include "search/inputs/corpus.h"
#include "search/variant_set.h"

struct search {
    struct search_request request;
    struct search_result *result;
    struct binding *binding;
    struct variant_set set;
    struct input_source input_source;
    struct corpus corpus;
    struct consultation consultation;

    uint64_t spent;             /* steps, and the like for the judge's own work */
    uint64_t spent_when_learnt; /* the last time that an input did something new */
    int64_t deadline_ns;
};

static inline bool search_has_failed(const struct search *search) {
    return errors_any(&search->binding->errors);
}

/* Whether the input is known to have an answer that fits the C type. A reference in C could not tell. */
static inline bool search_vouches_for(const struct search *search, const struct trial *trial) {
    return search->request.reference->kind == REFERENCE_PYTHON && trial->sheet.expected;
}

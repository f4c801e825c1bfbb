/* Which answer to trust when there is no expected one: the reference's, or a majority's. */
#pragma once

#include "verdict/answer.h"

enum vote_result {
    VOTE_REFERENCE,
    VOTE_MAJORITY, /* two or more agree, and outnumber the rest */
    VOTE_LONE,     /* there is one voter or none */
    VOTE_SPLIT,
};

struct vote {
    enum vote_result result;
    const struct value *answer; /* NULL unless there is one to trust */
    size_t winner;              /* a variant that gave it */
    size_t support, voters;
};

/* `outcomes` has one for each of the binding's variants; one that was skipped has no vote, and one that crashed
 * counts among the rest. */
struct vote vote_on(const struct binding *binding, const struct value *input, const struct outcome *outcomes);
/* Whether problem.json says that the variant gives wrong answers or crashes, which makes it no witness. */
bool vote_is_barred(const struct binding *binding, const struct variant *variant);

/* Whether the variants disagree on an input, and which of them are to blame. */
#pragma once

#include "compare/field.h"

/* One input, with an outcome for each contender. */
struct ballot {
    const struct test_case *input;
    const struct outcome *outcomes;
    uint8_t *objected; /* by contender: whether, and how, the checker refuses its answer */
    bool is_split;     /* the answers differ, or one crashed */
};

/* Makes the ballots of a batch, asking the checker if there is one. Returns NULL for the judge's own fault.
 * A timeout splits a ballot only if `hangs_count`. */
struct ballot *dissent_tally(struct field *field, const case_list *inputs, const struct outcome *outcomes,
                             bool hangs_count, struct arena *arena);
/* Gives a fault to each trusted contender that a split ballot goes against. */
void dissent_blame(struct field *field, const struct ballot *ballot);

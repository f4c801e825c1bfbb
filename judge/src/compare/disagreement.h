/* Whether the variants disagree on an input, and which of them are to blame. */
#pragma once

#include "compare/comparison.h"

/* Whether the answers differ, or one crashed. Running out of time or memory is no disagreement. */
bool disagreement_shows(const struct variant_set *set, const struct trial *trial);

struct confirmation {
    const struct trial *trial; /* on the ordinary builds; NULL if they do not disagree */
    bool needs_history;
};

/* `batch` is the first trial of the batch. A fault of the judge's is left in the search. */
struct confirmation disagreement_confirm(struct search *search, const struct trial *batch, const struct trial *trial,
                                         struct arena *arena);
/* Gives a fault to each trusted variant that the trial goes against. `stored` is its case, or NULL. */
void disagreement_blame(struct comparison *comparison, const struct trial *trial, const struct test_case *stored);

/* The variants that finished in the trial, one way or another. The others would only make a new run wait. */
const bool *disagreement_parties(const struct variant_set *set, const struct trial *trial, struct arena *arena);
const char *disagreement_name_input(const struct value *input, struct arena *arena);

static inline bool outcome_has_crashed(const struct outcome *outcome) {
    return !outcome->has_answer && outcome->verdict != VERDICT_SKIPPED && !outcome_hit_limit(outcome);
}

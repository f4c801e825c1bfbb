/* Lists what no stored case does, each with a small input that would. */
#pragma once

#include "audit/mutant.h"

/* The samples have been gathered, and the mutants run on them. */
void gaps_list(struct audit *audit);
/* Makes a gap's input smaller. A fault of the judge's goes to the binding's errors. */
void gap_shrink(struct audit *audit, struct gap *gap);
/* For a gap that has a mutant, `run` must be open on that. */
bool gap_is_closed_by(const struct audit *audit, const struct gap *gap, struct mutant_run *run,
                      const struct sample *sample);
/* Whether the cases are at fault, rather than the code or the search. */
bool gap_is_missing_case(const struct gap *gap);

/* Searches for an input on which the variants disagree. The search then goes on, to see which of them can be trusted
 * with a rank. */
#pragma once

#include "compare/comparison.h"

/* Returns false for the judge's own faults. */
bool agreement_check(struct comparison *comparison, const struct search_options *options, bool wants_timing);

/* Runs the variants on the stored cases, and then searches. The first disagreement is shrunk; the search then goes on,
 * to see which variants can be trusted with a rank. */
#pragma once

#include "compare/comparison.h"

/* Returns false for the judge's own faults. */
bool agreement_check(struct comparison *comparison, const struct compare_options *options);

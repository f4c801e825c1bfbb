/* Turns an input on which the variants disagree into the smallest such input, with everyone's answer. */
#pragma once

#include "compare/comparison.h"
#include "compare/dissent.h"

/* `is_hang` says that the disagreement is a timeout. Returns NULL for the judge's own fault. */
struct counterexample *counterexample_from(struct comparison *comparison, const struct ballot *ballot, bool is_hang);

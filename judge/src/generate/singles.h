/* Decides the quantities that have one value in an input: its lengths, and the inputs that are numbers. Each decision
 * narrows what is left for the others. All return false if no valid input can follow. */
#pragma once

#include "generate/drawing.h"

/* All that the items depend on. */
bool singles_decide_early(struct drawing *drawing);
/* The numbers that depend on the items. */
bool singles_decide_late(struct drawing *drawing);
/* Makes the quantity's range that one number. */
bool singles_fix(struct drawing *drawing, size_t quantity, long double number);
/* The same, or with a possible number near it. */
bool singles_fix_near(struct drawing *drawing, size_t quantity, long double wanted);

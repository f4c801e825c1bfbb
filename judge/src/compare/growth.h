/* Times the variants at doubling sizes, and fits how their time grows. */
#pragma once

#include "compare/comparison.h"
#include "compare/stopwatch.h"

/* Fills in each timing's growth and exponent, if the inputs have a size. `ranking_inputs` gets those of the size to
 * rank at, and the comparison that size; it is left alone if there is none. A variant that is too slow for a size at
 * which growth shows is taken out of the timings, so that it does not hold the others to a small one. */
bool growth_measure(struct comparison *comparison, struct stopwatch *stopwatch, value_list *ranking_inputs);

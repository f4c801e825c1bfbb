/* Times the trusted variants, and ranks them. */
#pragma once

#include "compare/comparison.h"

/* Returns false for the judge's own faults. */
bool timing_measure(struct comparison *comparison);

/* Runs the search on the audited variants, and keeps a part of what it tries, as the inputs to close gaps with. */
#pragma once

#include "audit/result.h"

/* Both return false for the judge's own faults. */

/* Opens the audit's search, in which no member is running yet. */
bool gather_open(struct audit *audit, const struct search_options *options);
/* Sets the audit's drawn and largest samples. */
bool gather_samples(struct audit *audit);

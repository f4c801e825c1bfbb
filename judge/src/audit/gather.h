/* Runs the search on the audited variants, and keeps a part of what it tries, as the inputs to close gaps with. */
#pragma once

#include "audit/result.h"

/* Sets the audit's drawn and largest samples. Returns false for the judge's own faults. */
bool gather_samples(struct audit *audit, const struct search_options *options);

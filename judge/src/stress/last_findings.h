/* What the latest `stress` of each variant found, kept in the cache so that `debug` can open it. Losing it does no
 * harm, so nothing here fails. */
#pragma once

#include "stress/stress.h"

/* Replaces what was kept for the variants that were searched, unless the problem could not be searched. */
void last_findings_keep(const struct stress *stress);
/* A case file with a case for each selected variant that failed; NULL if none is kept. */
const struct source *last_findings_load(const struct selected *selected, struct arena *arena);
/* Whether a case of that file was found against the variant. */
bool last_findings_is_against(const struct test_case *test_case, const struct variant *variant, struct arena *arena);
/* Whether it failed only after other inputs, which are not kept. */
bool last_findings_needs_history(const struct test_case *test_case);

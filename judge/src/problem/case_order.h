/* The order in which cases run. A variant is stopped after a few timeouts, so those that it can answer go first. */
#pragma once

#include "problem/cases.h"

/* Small cases come first, those that `audit` or `stress` saved after the others, and then large ones by size.
 * Cases that are alike in these respects keep their order. A list that must change is copied into the arena. */
case_list cases_in_running_order(const case_list *cases, struct arena *arena);

/* Validates a problem's cases, on all the pool's threads if there are many. Faults come in the order of the cases. */
#pragma once

#include "bind/validate.h"

bool validate_all(const case_list *cases, const struct constraints *constraints, bool needs_answer, struct arena *arena,
                  struct errors *errors);

/* Works out where each file of a collection goes, and whether the workspace has it already. It changes nothing. */
#pragma once

#include "import/planned.h"

/* The arena owns the plan. A solution that can no longer be read is an error. */
struct import_plan import_plan_make(const struct workspace *workspace, const struct collection *collection, bool links,
                                    struct arena *arena, struct errors *errors);

/* The variants whose originals have been deleted or renamed since they were imported. */
#pragma once

#include "import/planned.h"

/* Adds to the plan those that came from `folder`, which is absolute, and that it does not replace. */
void orphans_find(struct import_plan *plan, const struct workspace *workspace, const char *folder);
/* A dead link keeps its problem from being judged, and holds nothing. The folders that are left empty go too. */
bool orphans_remove_links(const struct import_plan *plan, struct errors *errors);

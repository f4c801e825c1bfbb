/* The links in solutions/ whose originals have been deleted or renamed. Each keeps its problem from being judged. */
#pragma once

#include "import/planned.h"

/* Those that led into `folder`, which is absolute, and that the plan does not mend. The plan's arena owns them. */
string_list dead_links_find(const struct import_plan *plan, const struct workspace *workspace, const char *folder);
/* A folder that is left empty goes too. */
bool dead_links_remove(const string_list *links, struct arena *arena, struct errors *errors);

/* Says what an import did with each file, or for a dry run what it would do. */
#pragma once

#include "cli/app.h"
#include "import/import.h"

/* `folder` is the collection's, absolute. A copy that stays outdated is added to the app's errors. */
void import_summary_print(struct app *app, const char *folder, const struct collection *collection,
                          const struct import *import);

/* The part of `import` that --pages asks for. */
#pragma once

#include "cli/app.h"
#include "import/shelf.h"

/* Works on every problem of the workspace, which is open, and says what each got. */
enum exit_status import_pages(struct app *app, const struct shelf *pages);

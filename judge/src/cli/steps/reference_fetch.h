/* The part of `reference` that --from asks for. */
#pragma once

#include "cli/app.h"

/* Works on the selected problems side by side, and says what each got. The workspace and the worker are ready. */
enum exit_status reference_fetch_all(struct app *app);
/* For a new problem, from the collection that $CJUDGE_REFERENCES names, if it is set. What goes wrong is only noted. */
void reference_fetch_unasked(struct app *app, const struct problem_entry *entry, struct buf *summary);

/* cjudge reference: gives problems a solution in Python, from a paste or from a collection. */
#pragma once

#include "cli/app.h"

enum exit_status command_reference(struct app *app);
/* For a new problem, from the collection that $CJUDGE_REFERENCES names, if it is set. What goes wrong is only noted. */
void reference_fetch_unasked(struct app *app, const struct problem_entry *entry, struct buf *summary);

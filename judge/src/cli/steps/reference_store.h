/* The steps of storing a reference, whether it comes from a paste or from a collection. */
#pragma once

#include "cli/app.h"

/* No variant is compiled: a reference is wanted most while those are unfinished. With the worker prepared, several
 * threads may each open a problem. It has to be closed even if this fails. */
bool reference_store_open(struct app *app, const struct problem_entry *entry, struct problem_result *judged);
/* Moves the problem's errors to `errors`. */
void reference_store_close(struct problem_result *judged, struct errors *errors);
/* How many of the stored cases a reference can be held to. */
size_t reference_store_count_answered(const struct binding *binding);
/* Stores the first of the texts that passes, and says so in `out`. If none does, the first one's fault is left in the
 * binding's errors. */
bool reference_store_first(struct app *app, struct problem_result *judged, const struct source *texts, size_t count,
                           struct buf *out);
/* Prints the text, and releases it. */
void reference_store_print(struct app *app, struct buf *summary);

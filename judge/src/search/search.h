/* The search for failing inputs that `stress`, `compare` and `audit` share. It chooses inputs, learns from what the
 * variants do with them, and hands each batch to its client, who decides what counts as a failure.
 *
 * Its budget is counted in steps and never in time, so a seed gives the same search on any machine. */
#pragma once

#include "search/state.h"

/* The problem has been judged. The caller then sets the client, and says which members are running. */
bool search_open(struct search *search, struct problem_result *result, struct limits limits,
                 const struct search_options *options);
/* Makes the traced builds. This and the next return false for the judge's own fault. */
bool search_prepare(struct search *search);
bool search_run(struct search *search);
/* Ends the workers. What the search found stays, until it is released. */
void search_stop(struct search *search);
void search_release(struct search *search);

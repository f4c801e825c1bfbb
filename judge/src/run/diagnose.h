/* Works out why a worker ended in mid-case, and says it in the user's terms. */
#pragma once

#include "run/outcome.h"
#include "run/session.h"

/* Fills in the outcome of the case that was in progress. Returns false if the fault was the judge's own. */
bool diagnose_failure(const struct session *session, const struct batch_result *batch, const char *library,
                      struct outcome *outcome, struct arena *arena, struct errors *errors);

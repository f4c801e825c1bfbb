/* Runs one batch of inputs in a worker, and turns what comes back into outcomes. */
#pragma once

#include "run/outcome.h"
#include "run/session.h"

/* What `new` puts in a driver that the user has yet to write. */
#define UNWRITTEN_DRIVER "driver.c is not written yet"

struct batch {
    const char *library;
    const struct value *inputs;
    size_t count;
    struct outcome *outcomes; /* one for each input */
    size_t done;              /* how many got theirs */
};

/* Runs the inputs from the first. At least one gets an outcome, and a crash or a limit ends both the batch and the
 * session. A library that cannot be loaded gives VERDICT_CE. `printed_bytes` counts the output kept so far, which is
 * bounded. Returns false only for the judge's own faults. */
bool batch_run(struct session *session, struct batch *batch, size_t *printed_bytes, struct arena *arena,
               struct errors *errors);

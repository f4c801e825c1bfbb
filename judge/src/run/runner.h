/* Runs cases through one compiled library, replacing its worker whenever that dies. It gives answers, not verdicts
 * on them. One thread uses a runner at a time. */
#pragma once

#include "run/outcome.h"
#include "run/session.h"

/* After this many, a variant is given no more inputs. */
enum { CRASHES_MAX = 10 };

struct runner {
    const struct toolchain *toolchain;
    struct limits limits;
    const char *library;
    struct session session;
    int64_t hurried_ms;   /* a shorter time limit for now, or 0 */
    size_t printed_bytes; /* kept so far, which is bounded */
};

/* Starts the worker ahead of need; the library may be set later. */
bool runner_warm_up(struct runner *runner, struct errors *errors);
/* Runs the cases from the first, and sets `done` to how many got an outcome: one at least. It stops after a crash or
 * a limit. A library that cannot be loaded gives VERDICT_CE. Returns false only for the judge's own faults. */
bool runner_run(struct runner *runner, const struct test_case *cases, size_t count, struct outcome *outcomes,
                size_t *done, struct arena *arena, struct errors *errors);
/* Only loads the library. The outcome is a failure if that goes wrong. */
bool runner_load(struct runner *runner, struct outcome *outcome, struct arena *arena, struct errors *errors);
/* Ends the worker, and so resets the solution's globals. The runner can go on being used. */
void runner_stop(struct runner *runner);

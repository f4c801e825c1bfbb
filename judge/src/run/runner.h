/* The one loop that runs a library over inputs: values and a policy in, outcomes out. It replaces the worker whenever
 * that dies, and gives answers, not verdicts on them. One thread uses a runner at a time.
 *
 * Inputs run in order in one process, also from one call to the next, so the solution's globals carry over. */
#pragma once

#include "bind/variant.h"
#include "run/outcome.h"
#include "run/session.h"

/* After this many, a variant is usually given no more inputs. */
enum { TIMEOUTS_MAX = 3, CRASHES_MAX = 10 };

enum state_knowledge { STATE_UNKNOWN, STATE_NONE, STATE_KEPT };

struct runner {
    struct toolchain *toolchain;
    struct limits limits;
    const char *library;
    /* Whose library it is; may be NULL. A variant that hits a limit is tried again without the fills, which can slow
     * a right solution down, and that result stands. */
    struct variant *variant;

    struct session session;
    struct library unfilled;
    enum state_knowledge state;
    size_t printed_bytes;
};

/* Zeroed, it runs every input. The callbacks may be NULL. */
struct run_policy {
    size_t timeouts_max, crashes_max; /* the inputs after that many are skipped; 0 for no such end */
    bool expects_timeouts;            /* so that the first try, with the fills, is cut short */
    bool each_alone;                  /* no input sees what an earlier one left behind */
    bool (*wants)(void *context, size_t index);
    /* May turn the unchecked outcomes of the inputs from `first` on into AC or WA. False for the judge's own fault. */
    bool (*check)(void *context, size_t first, size_t count, struct outcome *outcomes);
    void (*on_done)(void *context, size_t first, size_t count, const struct outcome *outcomes);
    void *context;
};

struct run_job {
    const struct value *inputs;
    size_t count;
    struct run_policy policy;
    struct outcome *outcomes; /* one for each input, zeroed; one that is not run stays VERDICT_SKIPPED */
    struct arena *arena;      /* owns what they point to */
    struct errors *errors;
};

/* For a variant that has been compiled. */
struct runner runner_for_variant(struct toolchain *toolchain, struct variant *variant, struct limits limits);
/* Starts the worker ahead of need; the library may be set later. */
bool runner_warm_up(struct runner *runner, struct errors *errors);
/* A library that cannot be loaded gives VERDICT_CE, and ends the job. Returns false only for the judge's own faults. */
bool runner_run(struct runner *runner, const struct run_job *job);
/* The same for one input, with no policy. */
bool runner_run_one(struct runner *runner, const struct value *input, struct outcome *outcome, struct arena *arena,
                    struct errors *errors);
/* Only loads the library. The outcome is a failure if that goes wrong. */
bool runner_load(struct runner *runner, struct outcome *outcome, struct arena *arena, struct errors *errors);
/* Whether one input could affect the next. */
bool runner_keeps_state(struct runner *runner);
/* Ends the worker, and so resets the solution's globals. The runner can go on being used. */
void runner_stop(struct runner *runner);

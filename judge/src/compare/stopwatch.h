/* Times compiled variants against each other in fresh worker processes; see worker/timing.c. */
#pragma once

#include "run/session.h"

enum { STOPWATCH_PROCESSES = 10 };

struct laps {
    double ns_per_call[STOPWATCH_PROCESSES]; /* the median in each process */
    size_t peak_heap_bytes;
    bool remembers;
};

struct stopwatch {
    const struct toolchain *toolchain;
    struct limits limits;
    const char *failure; /* set, in the arena, if a variant crashed or hit a limit while it was timed */
    struct arena *arena;
    struct errors *errors;
};

/* Fills `laps` for each library, and one more for an empty function. Returns false on a fault or a failure. */
bool stopwatch_run(struct stopwatch *stopwatch, const string_list *libraries, const value_list *inputs,
                   size_t processes, struct laps *laps);

/* What a worker is held to. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#define RELAXED_MEMORY_BYTES (4096 * MEBIBYTE)

struct limits {
    int64_t time_ms;
    uint64_t memory_bytes;
    uint64_t steps; /* for a traced build; 0 for any other */
    bool sanitize;
    bool fills; /* under the sanitizers, fresh heap holds garbage, and a local is unusable once its function returns */
    bool sandbox;
    bool keeps_input;  /* it may not change its inputs */
    bool tries_once;   /* a limit that it hits stands, with no second try without the fills */
    bool skips_places; /* nobody will read where it crashed, which takes longer to find than the crash itself */
    const char *readable_folder; /* in the sandbox, the only folder of the user's that it may read; or NULL */
};

/* For the problem's own code, a checker or a generator, which must not fail for want of room. */
static inline struct limits limits_relaxed(struct limits limits, int64_t least_time_ms, const char *problem_folder) {
    if (limits.time_ms < least_time_ms)
        limits.time_ms = least_time_ms;
    limits.memory_bytes = RELAXED_MEMORY_BYTES;
    limits.fills = false;
    limits.keeps_input = false;
    limits.readable_folder = problem_folder;
    return limits;
}

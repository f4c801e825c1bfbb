/* Turns the sanitizers' reports into one line each. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

struct address_fault {
    const char *message;      /* "reads 4 bytes past the end of `nums`" */
    const char *kind;         /* "heap-buffer-overflow" */
    uint64_t requested_bytes; /* if the fault is an allocation too large to make; else 0 */
};

/* `input` names the block at `input_start`, which is used if the report turns out to be about that block. */
struct address_fault sanitizer_read_report(const char *report, const char *input, uint64_t input_start,
                                           struct arena *arena);
const char *sanitizer_reword_undefined(const char *message, struct arena *arena);
/* Whether the access was a read that may have been looking for the end of a string. */
bool sanitizer_may_be_string(const char *report);
/* Whether UndefinedBehaviorSanitizer's report is of arithmetic that left its type's range. */
bool sanitizer_is_overflow(const char *report);

/* Counts the solution's heap, and holds it to the limit. A block costs what it would under plain glibc, so that the
 * sanitizer's padding and quarantine are not charged. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

extern struct heap {
    size_t blocks; /* that the solution has asked for */
    bool metering; /* the solution is running */
    size_t used;   /* by this case */
    size_t peak;   /* of `used` */
    size_t live;   /* by everyone, earlier leaks included */
    /* Told of every block, when it is set and the sanitizers are off. */
    void (*observer)(void *block, bool allocated);
} heap;

void heap_install(void);
/* Raises FAULT_MEMORY. `kind` says what the bytes are, such as "heap". */
_Noreturn void heap_exceeded(size_t bytes, const char *kind);

#include "dead_stack.h"

#include "sanitizer.h"

#include <stdint.h>

enum { DEAD_STACK_BYTES = 1 << 20 };

static uintptr_t dead_start; /* 0 outside dead_stack_call_below */

#ifdef CJUDGE_SANITIZED
__attribute__((noinline)) void dead_stack_call_below(void (*function)(void *context), void *context) {
    char stretch[DEAD_STACK_BYTES];
    dead_start = (uintptr_t)stretch;
    __asan_poison_memory_region(stretch, sizeof stretch);

    function(context);

    __asan_unpoison_memory_region(stretch, sizeof stretch);
    dead_start = 0;
}
#else
void dead_stack_call_below(void (*function)(void *context), void *context) {
    function(context);
}
#endif

bool dead_stack_holds(const void *address) {
    return dead_start && (uintptr_t)address - dead_start < DEAD_STACK_BYTES;
}

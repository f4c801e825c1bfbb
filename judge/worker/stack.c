#include "stack.h"

#include "value/channel.h"

enum { STACK_SLACK_BYTES = 1 << 20 };

static uintptr_t top_of_stack;

void stack_set_top(const void *top) {
    top_of_stack = (uintptr_t)top;
}

bool stack_holds(const void *address) {
    if (!top_of_stack)
        return false;

    /* An address above the top wraps round to a vast depth. */
    uintptr_t depth = top_of_stack - (uintptr_t)address;
    return depth < STACK_LIMIT_BYTES + STACK_SLACK_BYTES;
}

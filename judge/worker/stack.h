/* Where the main thread's stack lies. */
#pragma once

#include <stdbool.h>

void stack_set_top(const void *top);
/* Whether the address is in the stack, or just past its limit. False until the top is set. */
bool stack_holds(const void *address);

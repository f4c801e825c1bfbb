/* Catches an object that keeps the address of a local of its constructor. The sanitizer does so by itself only for
 * small arrays of fixed size. Here the stack that the constructor used is set aside while the methods run. */
#pragma once

#include <stdbool.h>

/* Calls `function` further down the stack, with the stretch between marked as unusable. */
void dead_stack_call_below(void (*function)(void *context), void *context);
bool dead_stack_holds(const void *address);

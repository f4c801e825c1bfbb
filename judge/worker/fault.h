/* The worker's last words: it records in the channel why it cannot go on, and where the solution was, and exits. */
#pragma once

#include "worker.h"

_Noreturn void fault_raise(enum fault_kind kind, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Catches fatal signals and the sanitizers' reports. Without it, as under a debugger, they take their usual course. */
void fault_install(const void *stack_top);
/* Whether the address is in the stack's 64 MiB. */
bool fault_on_stack(const void *address);

/* Ends the worker, and leaves the reason in the channel. */
#pragma once

#include "worker.h"

/* Fills in all of `channel->fault` that is common to every kind. */
typedef void fault_recorder(enum fault_kind kind);

/* Until there is one, as under a debugger, a fault prints its text and aborts. */
void fault_set_recorder(fault_recorder *recorder);
bool fault_has_recorder(void);

_Noreturn void fault_raise(enum fault_kind kind, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* For a fault that is already recorded. */
_Noreturn void fault_exit(void);

/* Turns what a call left behind into a value on the wire. It frees nothing, and trusts no pointer and no size:
 * an unusable result ends the worker with FAULT_MISUSE. */
#pragma once

#include "inputs.h"

void results_write(const struct cjudge_plan *plan, const struct step *step, struct wire_writer *writer);
/* For the signal handler: reading the result faulted. */
_Noreturn void results_fault(void);

/* Generates the C that follows a solution in its unit and lets the worker call it; see worker/plan.h. */
#pragma once

#include "signature/interface.h"

const char *adapter_for_interface(const struct interface *interface, const struct outline *outline,
                                  struct arena *arena);
/* For an ordinary program, such as a generator: exports its main. */
const char *adapter_for_program(void);

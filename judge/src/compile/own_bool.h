/* Makes room for a solution that declares bool, true or false itself, which the prelude has as macros. */
#pragma once

#include "base/memory.h"

/* The directives to put before the solution, given how it preprocesses without them. Empty if it needs none. */
const char *own_bool_directives(const char *preprocessed, size_t size, struct arena *arena);

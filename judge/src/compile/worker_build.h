/* Builds the worker from its embedded source, with the user's compiler, so that it has that compiler's sanitizers. */
#pragma once

#include "compile/compiler.h"

/* Returns its path in the cache, or NULL on failure. */
const char *worker_build(const struct compiler *compiler, bool sanitize, struct arena *arena, struct errors *errors);

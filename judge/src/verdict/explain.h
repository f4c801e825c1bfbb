/* Says how a wrong answer differs from the expected one. */
#pragma once

#include "problem/settings.h"
#include "run/outcome.h"

/* Sets the message, the difference and perhaps a hint; leaves them NULL exactly when diff_equal holds.
 * `call` is the answer's index among a class's answers, or -1. */
void explain_difference(const struct value *expected, const struct value *actual, struct type type,
                        const struct equality *equality, long call, struct details *details, struct arena *arena);

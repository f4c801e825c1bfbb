/* Guesses which function a collected file is about, with no case to go by. */
#pragma once

#include "signature/outline.h"

/* Never one that only builds, shows or tests data, while there is another. NULL if the file has no function.
 * `number` is the one in the file's name, or -1. */
const char *main_function_guess(const struct outline *outline, long number, struct arena *arena);

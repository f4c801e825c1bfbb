/* Guesses which function a collected file is about, with no case to go by. */
#pragma once

#include "signature/outline.h"

/* Never one that only builds, shows or tests data, while there is another. NULL if the file has no function. */
const char *subject_function(const struct outline *outline, struct arena *arena);

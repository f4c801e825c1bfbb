/* Rewrites the signs and numbers of a page's line as the language of constraints has them. */
#pragma once

#include "base/memory.h"

/* A browser's copy flattens 10^5 to 105. Each such number that is restored is added to `readings`, once. */
const char *notation_tidy(const char *line, string_list *readings, struct arena *arena);

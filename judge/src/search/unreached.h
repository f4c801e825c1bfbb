/* The lines of a variant that no input of the search has run. */
#pragma once

#include "search/variant_set.h"

/* Sets `lines` to places such as "solution.c:12", in order. Returns false if they cannot be told on this machine. */
bool unreached_lines(const struct member *member, string_list *lines, struct arena *arena);

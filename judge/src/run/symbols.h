/* Offsets in a compiled variant to lines of the user's files, by addr2line. The worker cannot do this itself, as its
 * sandbox lets it start no process. Where addr2line is missing, there are simply no lines. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

/* "hash_map.c:12" for the innermost frame in a file of the user's, or NULL. */
const char *symbols_first_place(const char *library, const uint64_t *frames, size_t count, struct arena *arena);
/* A sanitizer's report, with the user's lines in place of offsets into the library. */
const char *symbols_annotate(const char *library, const char *report, struct arena *arena);
/* The place of each call, given where it returns to: NULL for one outside the user's files. Empty without addr2line. */
string_list symbols_places_of_calls(const char *library, const uint64_t *returns, size_t count, struct arena *arena);

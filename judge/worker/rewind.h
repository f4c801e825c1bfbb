/* Puts the process back as it was before a timed variant ran: its static data, and the heap. */
#pragma once

#include "library.h"

/* From now on every heap block is tracked, to be freed by rewind_heap. */
void rewind_start(void);
/* Whether the block has been allocated since, and not yet freed. */
bool rewind_tracks(void *block);
void rewind_heap(void);

/* A copy of the library's static data as it is now. */
char *rewind_snapshot(const struct library *library);
/* Returns whether anything had changed. */
bool rewind_statics(const struct library *library, const char *snapshot);

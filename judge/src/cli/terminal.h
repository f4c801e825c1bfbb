/* Reads a paste from the terminal. Its own line editing would silently cut a line at 4,095 bytes, which a failed
 * submission's input easily exceeds, so this reads without it. */
#pragma once

#include "base/source.h"

/* Until Ctrl-D. Returns NULL on failure, or on Ctrl-C. */
const struct source *terminal_read_paste(const char *prompt, const char *name, struct arena *arena,
                                         struct errors *errors);

/* Makes room for a solution that spells out a struct which driver.h defines too. */
#pragma once

#include "base/buf.h"

/* The unit's text, in whose first `header_bytes` each struct that the file at `main_path` defines has lost its members.
 * Every byte stays in its place. Those structs are added to `names`. */
const char *own_structs_make_room(const char *text, size_t header_bytes, const char *main_path,
                                  const struct buf *preprocessed, string_list *names, struct arena *arena);

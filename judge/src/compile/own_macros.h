/* A recipe's driver follows the solution in one unit, and its author could not know which names that would #define.
 * So those are saved before the solution, and put back after it. */
#pragma once

#include "base/buf.h"

/* The names that the file defines as macros. None if it cannot be read. */
string_list own_macros_find(const char *path, struct arena *arena);
/* `pragma` is "push_macro" or "pop_macro". */
void own_macros_add_pragmas(struct buf *text, const char *pragma, const string_list *names);

/* Reads paths and formulas. The grammar is in docs/constraints.md. */
#pragma once

#include "constraints/reader.h"

/* Returns false, with no fault and without moving, if no path starts here. */
bool formula_read_path(struct reader *reader, struct path *path);
/* Never NULL, though meaningless after a fault. */
struct formula *formula_read(struct reader *reader);

/* Reads a JSON case whose input is text, such as "s = \"0110\"", and whose answer may be text too. */
#pragma once

#include "problem/cases.h"
#include "signature/interface.h"

/* Replaces the texts with their values. Places in a text are not those of the paste, so the values and any fault are
 * put where the text starts. `interface` may be NULL. */
bool text_row_read(struct test_case *row, const struct interface *interface, struct arena *arena,
                   struct errors *errors);

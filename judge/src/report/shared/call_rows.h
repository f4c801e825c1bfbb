/* A class's input, one call to a line, each with its answer. */
#pragma once

#include "report/shared/rows.h"

/* Of a long input, it describes the whole and lists the calls that lead to the wrong answer. `expected` and `outcome`
 * may be NULL. Returns whether it has shown which answer is wrong, and what was expected of it. */
bool call_rows_add(const struct rows *rows, const struct interface *interface, const struct value *input,
                   const struct value *expected, const struct outcome *outcome);

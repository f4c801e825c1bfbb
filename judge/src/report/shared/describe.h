/* Says in one line what a large value is like, as an expression where it has a pattern: range(100000), [0]*99999+[7].
 */
#pragma once

#include "report/shared/rows.h"

/* A value that fits the width is given as JSON. */
const char *describe_value(const struct value *value, size_t width, struct arena *arena);
/* A row for each input. */
void describe_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs);

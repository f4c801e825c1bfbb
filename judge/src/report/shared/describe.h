/* Says in one line what a large value is like, as an expression where it has a pattern: range(100000), [0]*99999+[7].
 */
#pragma once

#include "report/shared/rows.h"

/* A value that fits the width is given as JSON. */
const char *describe_value(const struct value *value, size_t width, struct arena *arena);
/* A small grid is drawn, and uncropped rows get the whole value. */
void describe_row(const struct rows *rows, const char *label, const struct value *value);
/* A row for each input. */
void describe_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs);
/* Whether the outcome's message says no more than the rows "expected" and "got" do. `expected` may be NULL. */
bool describe_only_repeats(const struct value *expected, const struct outcome *outcome, struct arena *arena);

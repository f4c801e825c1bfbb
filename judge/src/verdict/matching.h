/* Pairs off the rows of two grids of numbers, where being close enough is not transitive. */
#pragma once

#include "value/value.h"

/* Is asked about two rows, and about two numbers. */
typedef bool closeness(const struct value *expected, const struct value *actual, const void *context);

/* Whether each expected row can be given a close actual row of its own. It reorders the rows of both. */
bool matching_pairs_rows(struct value *expected, struct value *actual, closeness *are_close, const void *context,
                         struct arena *arena);

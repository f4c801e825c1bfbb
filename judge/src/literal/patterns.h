/* Writes a value as an expression, with its repeats and ranges: range(100000), [0]*99999+[7]. */
#pragma once

#include "base/buf.h"
#include "value/value.h"

/* Returns false, and leaves a part of the expression, if that would take the text beyond `limit` bytes. */
bool patterns_write(struct buf *out, const struct value *value, size_t limit);
/* The bytes that the expression takes, or `limit` if that is less. */
size_t patterns_length(const struct value *value, size_t limit);

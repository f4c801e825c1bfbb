/* Writes values as JSON, exactly: every integer in full, every double so that it reads back the same. */
#pragma once

#include "base/buf.h"
#include "value/value.h"

/* Valid JSON in UTF-8 whatever the value holds. NaN, infinities and bytes that are not UTF-8, which only a solution
 * can produce, are written as the strings "NaN" and "Infinity" and as the text \xNN. */
void json_write(struct buf *out, const struct value *value);
void json_write_string(struct buf *out, const char *string);

/* The same for people: NaN stands bare, and a stray byte is one escape. Stops soon after `limit_bytes`. */
void json_show(struct buf *out, const struct value *value, size_t limit_bytes);
/* json_show, cut to about `width` bytes with "..." where it is longer. */
const char *json_brief(const struct value *value, size_t width, struct arena *arena);

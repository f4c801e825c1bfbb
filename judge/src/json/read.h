/* Reads JSON with cJSON, and adds what cJSON lacks: a position for every value, exact integers, strictness,
 * and tolerance of the forms in json/relax.h. The arena owns the values. */
#pragma once

#include "base/source.h"
#include "value/value.h"

bool json_read(const struct source *source, struct value *value, struct arena *arena, struct errors *errors);
/* JSON Lines: an array of the values on the lines that are not blank.  */
bool json_read_lines(const struct source *source, struct value *values, struct arena *arena, struct errors *errors);
/* Whether the whole of `text` is strict JSON. */
bool json_read_text(const char *text, struct value *value, struct arena *arena);

/* Lays out a small grid row under row, with its columns in line. The text is still the value's JSON. */
#pragma once

#include "value/value.h"

/* The lines, or none if the value is no small grid, or is wider than `width`. `name` is what the value is called. */
string_list grid_lines(const struct value *value, const char *name, size_t width, struct arena *arena);

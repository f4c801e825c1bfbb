/* Reads a page's lines that bound something, in signs or in words. */
#pragma once

#include "paste/english/vocabulary.h"

/* For a line in signs, such as "0 <= Node.val <= 9". Returns false if it is none. */
bool formulas_read_signs(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning);
/* For a sentence that gives a range, a maximum or a divisor. Returns false if it is none. */
bool formulas_read_words(const struct vocabulary *vocabulary, const char *line, struct meaning *meaning);
/* The comparisons of a chain one by one, for when the whole of it cannot be taken. */
struct meaning formulas_split(const char *formula, struct arena *arena);

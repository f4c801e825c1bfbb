/* Finds the Python in a pasted post, among its headings, its prose and its code in other languages. */
#pragma once

#include "base/source.h"

/* Each piece that may be a whole solution, in order, with no indentation in common. */
string_list python_code_find(const struct source *paste, struct arena *arena);

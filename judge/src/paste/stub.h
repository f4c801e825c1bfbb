/* Tells the C in a paste from the prose around it, and reads what LeetCode's stubs say in their comments. */
#pragma once

#include "base/source.h"

struct stub {
    const char *code;          /* empty if the paste has no function */
    const struct source *rest; /* the paste with the code blanked, its comments kept */
};

struct stub stub_extract(const struct source *paste, struct arena *arena);
/* Only the comments of a C file, line for line. */
const struct source *stub_comments(const struct source *file, struct arena *arena);
/* The structs that the code needs but defines only in comments, other than the list and the tree. Empty if none. */
const char *stub_commented_structs(const char *code, struct arena *arena);

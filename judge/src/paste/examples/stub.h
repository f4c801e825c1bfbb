/* Tells the C in a paste from the prose around it. */
#pragma once

#include "base/source.h"

struct stub {
    const char *code;          /* empty if the paste has no function */
    const struct source *rest; /* the paste with the code blanked, its comments kept */
};

struct stub stub_extract(const struct source *paste, struct arena *arena);
/* The paste with a line "Code:" in place of its code, which thus ends a list of constraints. Lines move. */
const struct source *stub_as_heading(const struct source *paste, struct arena *arena);
/* Only the comments of a C file, line for line. */
const struct source *stub_comments(const struct source *file, struct arena *arena);
/* The place after the brace that closes the one at `at`. NULL if no brace is there, or if it never closes. */
const char *stub_skip_braces(const char *at, const char *end);

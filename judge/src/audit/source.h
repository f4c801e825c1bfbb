/* All of a variant's own code as one text, so that any of it can be changed: its file, with the local headers that it
 * includes written in their places. */
#pragma once

#include "audit/tokens.h"

/* A #define. Its tokens start with its name. */
struct macro {
    struct code code;
    size_t body; /* the first token after the name and the parameters */
};

struct whole_source {
    struct code code;         /* without the directives */
    VEC(struct macro) macros; /* those that the code uses, itself or through another */
};

/* `text` is that of the file at `path`. A header that cannot be read is left to the compiler. */
struct whole_source whole_source_read(const char *text, const char *path, struct arena *arena);

/* Cuts an input to a fraction of its size, and keeps its character. */
#pragma once

#include "generate/draw.h"

enum thinning { THIN_KEEP_START, THIN_KEEP_END, THIN_EVENLY, THINNING_COUNT };

/* A valid input like this one, with about one item in `divisor`. Returns false if there is none. */
bool thin_input(struct input_maker *maker, const struct value *input, size_t divisor, enum thinning thinning,
                struct value *smaller, struct arena *arena);

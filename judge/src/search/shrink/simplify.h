/* Gives an input that has to stay large values that are short to write: constants, ranges and repeats. */
#pragma once

#include "search/shrink/shrinker.h"

/* Returns whether it found a simpler input that still fails, and then replaces `input` with it. */
bool simplify_input(const struct shrink_job *job, struct value *input, struct arena *arena);

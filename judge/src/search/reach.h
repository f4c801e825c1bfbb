/* A plain reference is often too slow for the largest inputs, and yet some faults show only on large ones. So the
 * extreme shapes are also tried at the largest size that it can still answer. */
#pragma once

#include "search/state.h"

/* That size, which is at most `largest`. */
size_t reach_measure(struct search *search, size_t largest);
/* Tries the next of the shapes, from 0 on. Returns false after the last. */
bool reach_try_shape(struct search *search, size_t shape);

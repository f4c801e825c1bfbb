/* Crops a long value to the part that matters. */
#pragma once

#include "run/outcome.h"

struct window {
    const char *text;
    const char *before_focus; /* the start of `text`, up to the difference */
};

/* The value as JSON in about `width` bytes, around the difference, or from its start if that is NULL. */
struct window window_around(const struct value *value, const struct difference *difference, size_t width,
                            struct arena *arena);

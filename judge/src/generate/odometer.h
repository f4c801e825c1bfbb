/* Steps through every combination of a series of choices, so that the code which draws one input can list them all. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

struct odometer_wheel {
    uint64_t taken, most;
};

struct odometer {
    VEC(struct odometer_wheel) wheels;
    size_t depth;   /* choices made for the present input */
    uint64_t steps; /* choices made in all */
    struct arena arena;
};

/* A number from 0 to `most`. */
uint64_t odometer_pick(struct odometer *odometer, uint64_t most);
/* Ends an input, whole or abandoned, and moves on to the next. Returns false after the last. */
bool odometer_advance(struct odometer *odometer);
void odometer_release(struct odometer *odometer);

/* The decisions behind one generated input. They are either random, or step through every possibility like an
 * odometer, so one generator both samples a domain and lists it. */
#pragma once

#include "base/memory.h"
#include "base/random.h"

#include <stdbool.h>

struct decision {
    uint64_t taken, most;
};

struct chooser {
    bool is_exhaustive;
    struct random random;
    VEC(struct decision) decisions; /* of the input before, when exhaustive */
    size_t depth;
    uint64_t steps;
    struct arena arena;
};

/* A number from 0 to `most`. */
uint64_t chooser_pick(struct chooser *chooser, uint64_t most);
/* Ends an input, whole or abandoned, and moves on to the next. Returns false after the last. */
bool chooser_advance(struct chooser *chooser);
void chooser_release(struct chooser *chooser);

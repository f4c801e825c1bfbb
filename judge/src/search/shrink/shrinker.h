/* The state that the passes of shrinking share. A pass takes a sketch, edits it, and offers it. */
#pragma once

#include "generate/draw.h"

struct shrink_job {
    struct input_maker *maker;
    bool (*still_fails)(void *context, const struct value *input);
    void *context;
    size_t trials_max;
    const _Atomic uint64_t *steps; /* a count that the trials add to */
    uint64_t steps_max;
};

/* Smaller is better, in this order. */
struct shrink_cost {
    size_t weight;
    long double magnitude;
    size_t negatives;
};

struct shrinker {
    const struct shrink_job *job;
    const struct interface *interface;
    struct value best;
    struct shrink_cost cost;
    struct value_set tried;
    size_t trials, work;
    bool has_progressed;
    struct arena kept;    /* holds `best` and `tried` */
    struct arena scratch; /* holds the sketch */
};

/* A copy of the best input so far, which lasts until the next is taken. */
struct value shrinker_sketch(struct shrinker *shrinker);
/* Returns whether the valid input nearest to the sketch is smaller and still fails, and so is now the best. */
bool shrinker_offer(struct shrinker *shrinker, const struct value *sketch);
bool shrinker_is_spent(const struct shrinker *shrinker);

/* How many items to take out at once, after that many have been tried: halves, and then 3, 2 and 1. */
size_t shrinker_next_count(size_t count);
/* Whether to try the `count` items before `end`. In a long sequence that will not get short, only the ends are tried,
 * or the trials would all go on its middle. */
bool shrinker_is_worth_a_trial(size_t end, size_t count, size_t length);

#include "search/shrink/shrink.h"

#include "search/shrink/shrink_items.h"
#include "search/shrink/shrink_values.h"

struct shrunk shrink_input(const struct shrink_job *job, const struct value *input, struct arena *arena) {
    struct shrinker shrinker = {.job = job, .interface = job->maker->constraints->interface, .best = *input};

    /* Plain values make a large input easy to describe, so they are tried before the trials can run out. */
    shrink_values_at_once(&shrinker);
    do {
        shrinker.has_progressed = false;
        shrink_items(&shrinker);
        shrink_values(&shrinker);
    } while (shrinker.has_progressed && !shrinker_is_spent(&shrinker));

    struct shrunk shrunk = {.input = value_copy(&shrinker.best, arena), .is_smallest = !shrinker_is_spent(&shrinker)};
    arena_release(&shrinker.kept);
    arena_release(&shrinker.scratch);
    return shrunk;
}

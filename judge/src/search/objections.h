/* Holds the answers to each input against each other, against the reference's, and against the checker. */
#pragma once

#include "search/variant_set.h"

/* Sets the trials' objections. Returns false for the judge's own fault. */
bool objections_raise(struct variant_set *set, struct trial *trials, size_t count, struct arena *arena);
/* Runs one input, and raises the objections. `among` is as in a run_request. Returns NULL for the judge's own fault. */
struct trial *objections_probe(struct variant_set *set, enum run_mode mode, const struct value *input,
                               const bool *among, struct arena *arena);
/* Runs a batch again on the ordinary builds, in one process each, as far as `last`, and returns that one's trial. */
struct trial *objections_replay(struct variant_set *set, const struct trial *batch, const struct trial *last,
                                const bool *among, struct arena *arena);

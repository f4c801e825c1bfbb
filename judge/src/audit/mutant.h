/* Runs a mutant on samples, to see which of them notice that it is wrong. Different mutants may run on different
 * threads. The judge's own faults go to the mutant's errors. */
#pragma once

#include "audit/result.h"

struct mutant_run {
    struct mutant *mutant;
    struct runner runner;
    struct checker checker;
};

/* Whether the sample runs the statement that the change is in. */
bool mutant_is_reached(const struct mutant *mutant, const struct sample *sample);

/* Builds the mutant on first use. Returns false, with nothing to close, if it does not compile. */
bool mutant_open(struct mutant_run *run, const struct audit *audit, struct mutant *mutant);
void mutant_close(struct mutant_run *run);

/* Runs the samples in one process, as `run` does, and returns the first that fails it, or NULL. */
const struct sample *mutant_find_failure(struct mutant_run *run, const sample_list *samples);
/* Runs one as if alone. */
enum verdict mutant_judge(struct mutant_run *run, const struct sample *sample);

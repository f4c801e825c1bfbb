/* Judges one variant: builds it, runs every case, and sums up. Safe on several variants of a problem at once. */
#pragma once

#include "verdict/result.h"

/* `inputs` are those of the problem's cases. The judge's own faults go to the variant's errors. */
void variant_run(const struct problem_result *problem, const struct value *inputs, struct variant_result *result,
                 const struct judge_options *options);
/* Why an input may fail after others though it passes alone, and what to do about it. */
const char *variant_explain_state(const struct variant *variant, struct arena *arena);

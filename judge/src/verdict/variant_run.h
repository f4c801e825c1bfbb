/* Judges one variant: builds it, runs every case, and sums up. Safe on several variants of a problem at once. */
#pragma once

#include "verdict/judge.h"

/* The judge's own faults go to the variant's errors. */
void variant_run(const struct problem_result *problem, struct variant_result *result,
                 const struct judge_options *options);

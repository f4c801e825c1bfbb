/* Shares very many cases among several workers, which is sound for a variant that keeps no state. It is only a hope:
 * at the first failure all its work is dropped, so that a failing report never depends on how the cases were shared. */
#pragma once

#include "verdict/result.h"

/* Returns whether it has run every case and all passed. If not, the variant's outcomes are still zeroed. */
bool shares_all_pass(const struct problem_result *problem, const struct value *inputs, struct variant_result *result,
                     const struct judge_options *options);

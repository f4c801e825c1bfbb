/* The steps from drafts to stored cases, which `add` and `compare --save` share. */
#pragma once

#include "verdict/judge.h"

/* Validates the drafts, finds the missing answers, and stores them in `target`. What is refused is reported to the
 * binding's errors, and does not stop the rest. `stored` gets the cases that were written. */
void addition_store(struct problem_result *result, const struct judge_options *options, const case_list *drafts,
                    const char *target, case_list *stored);

/* Finds answers for new cases that came without one, by asking the variants. */
#pragma once

#include "verdict/judge.h"

/* Gives each such draft a trusted answer and says whose it is, or marks it unchecked, or removes it with an error
 * that shows the variants' answers. The drafts are validated. Returns false for the judge's own faults. */
bool infer_answers(struct problem_result *result, const struct judge_options *options, case_list *drafts);

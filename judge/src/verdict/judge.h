/* Judges a problem's variants on its cases. */
#pragma once

#include "verdict/result.h"

enum exit_status { EXIT_AS_EXPECTED, EXIT_FAILED, EXIT_NOT_JUDGED };

static inline enum exit_status worse_status(enum exit_status a, enum exit_status b) {
    return a > b ? a : b;
}

struct limits judge_limits(const struct binding *binding, const struct judge_options *options);
/* The whole job, from the problem's files to its result. */
void judge_problem(struct toolchain *toolchain, const struct selected *selected, const struct judge_options *options,
                   struct problem_result *result);
/* For callers that bind the problem themselves: builds the checker, and validates the cases with it. If a recipe that
 * applied by itself refuses a stored answer, the problem is bound anew without it. */
bool judge_prepare(struct problem_result *result, const struct judge_options *options);
/* Gives cases that are about to be added the same say over such a recipe. They are as written, and stay so. */
bool judge_prepare_for_drafts(struct problem_result *result, const struct judge_options *options,
                              const case_list *drafts);
/* Reports each input that `valid` refuses, and each answer that a named recipe does. */
bool judge_validate(struct problem_result *result, const case_list *cases);
/* Then judges `result->binding.cases`. It may be called again after they change. */
void judge_cases(struct problem_result *result, const struct judge_options *options);
enum exit_status judge_status(const struct problem_result *result, const struct judge_options *options);
void judge_release(struct problem_result *result);

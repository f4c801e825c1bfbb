#include "author/cases/addition.h"

#include "author/cases/infer_answers.h"
#include "author/cases/store.h"
#include "bind/validate.h"
#include "reference/validator.h"
#include "verdict/judge.h"
#include "verdict/stored_answers.h"

void addition_store(struct problem_result *result, const struct judge_options *options, const case_list *drafts,
                    const char *target, case_list *stored) {
    struct binding *binding = &result->binding;
    if (!judge_prepare_for_drafts(result, options, drafts))
        return;

    struct validator validator;
    bool is_open = validator_open(&validator, result, judge_limits(binding, options));
    case_list validated = {0};
    VEC_EACH (draft, drafts) {
        if (!is_open || !validate_case(draft, &binding->constraints, false, &binding->arena, &binding->errors))
            continue;
        if (judge_validate(result, &(case_list){.items = draft, .count = 1}) && validator_check_case(&validator, draft))
            VEC_PUSH(&binding->arena, &validated, *draft);
    }
    validator_stop(&validator);
    checker_stop(&result->checker);

    if (validated.count && infer_answers(result, options, &validated) &&
        stored_answers_drop_refused(&result->checker, binding, &validated))
        store_cases(binding, target, &validated, stored);
}

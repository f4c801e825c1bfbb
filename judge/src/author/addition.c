#include "author/addition.h"

#include "author/oracle.h"
#include "author/store.h"
#include "bind/admit.h"

void addition_store(struct problem_result *result, const struct judge_options *options, const case_list *drafts,
                    const char *target, case_list *stored) {
    struct binding *binding = &result->binding;
    case_list admitted = {0};
    VEC_EACH (draft, drafts)
        if (admit_case(draft, &binding->constraints, false, &binding->arena, &binding->errors) &&
            checker_validate(&result->checker, draft, 1, &binding->errors))
            VEC_PUSH(&binding->arena, &admitted, *draft);
    checker_stop(&result->checker);
    if (admitted.count && oracle_answer(result, options, &admitted))
        store_cases(binding, target, &admitted, stored);
}

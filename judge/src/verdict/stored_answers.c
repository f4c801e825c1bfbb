#include "verdict/stored_answers.h"

#include "verdict/answer.h"

bool stored_answers_find_refused(struct checker *checker, struct binding *binding, const case_list *cases,
                                 refused_answer_list *refused) {
    if (!binding->has_interface || !binding_has_recipes_check(binding))
        return true;

    struct arena scratch = {0};
    VEC(struct question) questions = {0};
    VEC_EACH (test_case, cases) {
        for (size_t i = 0; i < test_case->answers.count; i++) {
            const struct value *answer = &test_case->answers.items[i];
            struct question question = {.input = &test_case->input, .actual = answer, .about = test_case};
            const char *defect = answer_find_defect(&binding->interface, &test_case->input, answer);
            if (defect)
                VEC_PUSH(&binding->arena, refused, (struct refused_answer){test_case, answer, defect});
            else
                VEC_PUSH(&scratch, &questions, question);
        }
    }

    bool asked = checker_ask(checker, questions.items, questions.count, &binding->arena, &binding->errors);
    VEC_EACH (question, &questions) {
        struct refused_answer refusal = {question->about, question->actual, question->objection};
        if (refusal.why)
            VEC_PUSH(&binding->arena, refused, refusal);
    }
    arena_release(&scratch);
    return asked;
}

bool stored_answers_validate(struct checker *checker, struct binding *binding, const case_list *cases) {
    refused_answer_list refused = {0};
    if (!stored_answers_find_refused(checker, binding, cases, &refused))
        return false;

    VEC_EACH (refusal, &refused) {
        errors_at(&binding->errors, refusal->test_case->source, refusal->answer->offset,
                  "this answer is wrong, says the recipe %s: %s", binding->problem.recipe->name, refusal->why);
        errors_remedy(
            &binding->errors,
            "correct the answer or leave it out; if this is another problem, set \"recipe\": false in " SETTINGS_FILE);
    }
    return !refused.count;
}

bool stored_answers_drop_refused(struct checker *checker, struct binding *binding, case_list *cases) {
    refused_answer_list refused = {0};
    bool asked = stored_answers_find_refused(checker, binding, cases, &refused);
    checker_stop(checker);

    VEC_EACH (refusal, &refused) {
        errors_add(&binding->notes, "the variants' answer is not stored, since the recipe %s refuses it: %s",
                   binding->problem.recipe->name, refusal->why);
        cases->items[refusal->test_case - cases->items].answers.count = 0;
    }
    return asked;
}

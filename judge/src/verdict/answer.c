#include "verdict/answer.h"

#include "problem/case_index.h"
#include "verdict/diff.h"
#include "verdict/explain.h"
#include "json/write.h"

#include <math.h>

static struct type call_type(const struct binding *binding, const struct value *input, size_t call) {
    return method_answer_type(interface_find(&binding->interface, input->items[0].items[call].string));
}

static bool answers_every_call(const struct value *input, const struct value *answer) {
    return answer->kind == VALUE_ARRAY && answer->count == input->items[0].count;
}

/* A mode applies within each call's answer: the calls themselves are never reordered. */
static size_t first_wrong_call(const struct binding *binding, const struct value *input, const struct value *a,
                               const struct value *b) {
    size_t call = 0;
    while (call < a->count && diff_equal(&a->items[call], &b->items[call], call_type(binding, input, call),
                                         &binding->problem.settings.equality))
        call++;
    return call;
}

bool answer_same(const struct binding *binding, const struct value *input, const struct value *a,
                 const struct value *b) {
    if (!binding->interface.is_class)
        return diff_equal(a, b, method_answer_type(binding->interface.methods.items),
                          &binding->problem.settings.equality);
    return answers_every_call(input, a) && answers_every_call(input, b) &&
           first_wrong_call(binding, input, a, b) == a->count;
}

static void explain_class(const struct binding *binding, const struct test_case *test_case, struct outcome *outcome,
                          struct arena *arena) {
    const struct value *input = &test_case->input, *expected = test_case->answers.items, *actual = &outcome->answer;
    struct details *details = outcome->details;
    if (!answers_every_call(input, actual))
        return;
    size_t call = first_wrong_call(binding, input, expected, actual);
    explain_difference(&expected->items[call], &actual->items[call], call_type(binding, input, call),
                       &binding->problem.settings.equality, (long)call, details, arena);
    const struct value *given = &input->items[1].items[call];
    struct buf arguments = {0};
    for (size_t i = 0; i < given->count; i++)
        buf_join(&arguments, ", ", json_brief(&given->items[i], 20, arena));
    details->message = arena_printf(arena, "call [%zu], %s(%s): %s", call, input->items[0].items[call].string,
                                    buf_string(&arguments), details->message);
    buf_release(&arguments);
}

static void decide_by_value(const struct binding *binding, const struct test_case *test_case, struct outcome *outcome,
                            struct arena *arena) {
    const struct value *answers = &test_case->answers;
    outcome->verdict = VERDICT_AC;
    for (size_t i = 0; i < answers->count; i++)
        if (answer_same(binding, &test_case->input, &answers->items[i], &outcome->answer))
            return;
    outcome_fail(outcome, VERDICT_WA, "the answer is wrong", arena);
    if (binding->interface.is_class)
        explain_class(binding, test_case, outcome, arena);
    else
        explain_difference(answers->items, &outcome->answer, method_answer_type(binding->interface.methods.items),
                           &binding->problem.settings.equality, -1, outcome->details, arena);
    if (binding->interface.methods.items->source == RESULT_ARGUMENT &&
        value_equal(test_case->input.items, &outcome->answer))
        outcome->details->hint = "the input is unchanged; the answer must be left in it";
    if (answers->count > 1)
        outcome->details->message = arena_printf(arena, "none of the %u right answers; against the first, %s",
                                                 answers->count, outcome->details->message);
}

static const char *find_defect(const struct value *value, struct type type) {
    if (value->kind == VALUE_REAL && !isfinite(value->real))
        return "the answer holds NaN or an infinity";
    if (value->kind == VALUE_NULL && type.element == ELEMENT_STRING)
        return "the answer holds a NULL pointer in place of a string";
    const char *defect = NULL;
    for (size_t i = 0; value->kind == VALUE_ARRAY && type.depth && i < value->count && !defect; i++)
        defect = find_defect(&value->items[i], type_item(type));
    return defect;
}

const char *answer_find_defect(const struct binding *binding, const struct value *input, const struct value *answer) {
    if (!binding->interface.is_class)
        return find_defect(answer, method_answer_type(binding->interface.methods.items));
    const char *defect = answers_every_call(input, answer) ? NULL : "the answer is wrong";
    for (size_t call = 0; !defect && call < answer->count; call++)
        defect = find_defect(&answer->items[call], call_type(binding, input, call));
    return defect;
}

static bool awaits_decision(const struct test_case *test_case, const struct outcome *outcome) {
    return outcome->verdict == VERDICT_UNCHECKED && !test_case->is_unchecked;
}

static bool decide_by_checker(struct checker *checker, const struct test_case *cases, size_t count,
                              struct outcome *outcomes, struct arena *arena, struct errors *errors) {
    struct arena scratch = {0};
    VEC(struct question) questions = {0};
    for (size_t i = 0; i < count; i++) {
        if (!awaits_decision(&cases[i], &outcomes[i]))
            continue;
        const char *defect = answer_find_defect(checker->binding, &cases[i].input, &outcomes[i].answer);
        if (defect)
            outcome_fail(&outcomes[i], VERDICT_WA, defect, arena);
        const struct value *answers = &cases[i].answers;
        for (size_t j = 0; !defect && (j == 0 || j < answers->count); j++)
            VEC_PUSH(&scratch, &questions,
                     (struct question){&cases[i].input, answers->count ? &answers->items[j] : NULL, &outcomes[i].answer,
                                       &cases[i], NULL});
    }
    bool asked = checker_ask(checker, questions.items, questions.count, arena, errors);
    for (size_t i = 0; asked && i < questions.count; i++) {
        struct outcome *outcome = &outcomes[questions.items[i].about - cases];
        if (outcome->verdict != VERDICT_AC && (questions.items[i].objection || outcome->details))
            outcome_fail(outcome, VERDICT_WA, questions.items[i].objection, arena);
        if (!questions.items[i].objection)
            outcome->verdict = VERDICT_AC;
    }
    arena_release(&scratch);
    return asked;
}

bool answer_check(struct checker *checker, const struct test_case *cases, size_t count, struct outcome *outcomes,
                  struct arena *arena, struct errors *errors) {
    if (checker->binding->has_check)
        return decide_by_checker(checker, cases, count, outcomes, arena, errors);
    for (size_t i = 0; i < count; i++)
        if (awaits_decision(&cases[i], &outcomes[i]))
            decide_by_value(checker->binding, &cases[i], &outcomes[i], arena);
    return true;
}

bool answer_conflict(const struct binding *binding, const struct test_case *a, const struct test_case *b) {
    for (size_t i = 0; i < a->answers.count; i++)
        for (size_t j = 0; j < b->answers.count; j++)
            if (answer_same(binding, &a->input, &a->answers.items[i], &b->answers.items[j]))
                return false;
    return a->answers.count && b->answers.count && !binding->has_check;
}

void answer_note_conflicts(const struct binding *binding, struct errors *notes) {
    struct arena arena = {0};
    struct case_index index = {0};
    VEC_EACH (test_case, &binding->cases) {
        const struct test_case *earlier = test_case->answers.count ? case_index_add(&index, test_case, &arena) : NULL;
        if (!earlier || !answer_conflict(binding, earlier, test_case))
            continue;
        errors_at(notes, test_case->source, test_case->answers.items->offset,
                  "warning: %s has the same input, but expects %s", case_place(earlier, &arena),
                  json_brief(earlier->answers.items, 30, &arena));
        errors_remedy(notes, "no solution can pass both; correct one, or list both in \"expected_any\"");
    }
    arena_release(&arena);
}

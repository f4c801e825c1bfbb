#include "verdict/answer.h"

#include "problem/case_index.h"
#include "run/unset.h"
#include "signature/calls.h"
#include "verdict/diff.h"
#include "verdict/explain.h"
#include "json/write.h"

#include <math.h>

enum { ARGUMENT_SHOWN_BYTES = 20, ANSWER_SHOWN_BYTES = 30 };

static bool answers_every_call(const struct value *input, const struct value *answer) {
    return answer->kind == VALUE_ARRAY && answer->count == calls_names(input)->count;
}

/* A mode applies within each call's answer: the calls themselves are never reordered. */
static struct call first_differing_call(const struct answer_rules *rules, const struct value *input,
                                        const struct value *a, const struct value *b) {
    struct call call = calls_first(rules->interface, input);
    while (calls_remain(&call) &&
           diff_equal(&a->items[call.index], &b->items[call.index], method_answer_type(call.method), &rules->equality))
        calls_next(&call);
    return call;
}

bool answer_same(const struct answer_rules *rules, const struct value *input, const struct value *a,
                 const struct value *b) {
    if (!rules->interface->is_class)
        return diff_equal(a, b, method_answer_type(rules->interface->methods.items), &rules->equality);
    if (!answers_every_call(input, a) || !answers_every_call(input, b))
        return false;
    return first_differing_call(rules, input, a, b).index == a->count;
}

static void explain_class(const struct answer_rules *rules, const struct test_case *test_case, struct outcome *outcome,
                          struct arena *arena) {
    const struct value *expected = test_case->answers.items;
    const struct value *actual = &outcome->answer;
    struct details *details = outcome->details;
    if (!answers_every_call(&test_case->input, actual))
        return;

    struct call call = first_differing_call(rules, &test_case->input, expected, actual);
    explain_difference(&expected->items[call.index], &actual->items[call.index], method_answer_type(call.method),
                       &rules->equality, (long)call.index, details, arena);

    struct buf arguments = {0};
    for (size_t i = 0; i < call.arguments->count; i++)
        buf_join(&arguments, ", ", json_brief(&call.arguments->items[i], ARGUMENT_SHOWN_BYTES, arena));
    details->message = arena_printf(arena, "call [%zu], %s(%s): %s", call.index, call.name,
                                    buf_finish(&arguments, arena), details->message);
}

/* Whether the expected answer only rearranges one of the inputs. */
static bool rearranges_an_input(const struct test_case *test_case, struct type type) {
    struct equality any_order = {.order = ORDER_ANY_DEEP};
    for (size_t i = 0; i < test_case->input.count; i++)
        if (diff_equal(test_case->answers.items, &test_case->input.items[i], type, &any_order))
            return true;
    return false;
}

static void explain_function(const struct answer_rules *rules, const struct test_case *test_case,
                             struct outcome *outcome, struct arena *arena) {
    const struct method *method = rules->interface->methods.items;
    struct type type = method_answer_type(method);
    struct details *details = outcome->details;
    explain_difference(test_case->answers.items, &outcome->answer, type, &rules->equality, -1, details, arena);

    if (details->hint && rearranges_an_input(test_case, type))
        details->hint = "only the order differs, but an any-order mode would accept even the input handed back as it "
                        "is; if several orders are right, write a checker.c";
    if (method->source == RESULT_ARGUMENT && value_equal(test_case->input.items, &outcome->answer))
        details->hint = "the input is unchanged; the answer must be left in it";
}

void answer_check_by_value(const struct answer_rules *rules, const struct test_case *test_case, struct outcome *outcome,
                           struct arena *arena) {
    const struct value *answers = &test_case->answers;
    for (size_t i = 0; i < answers->count; i++) {
        if (answer_same(rules, &test_case->input, &answers->items[i], &outcome->answer)) {
            outcome->verdict = VERDICT_AC;
            return;
        }
    }

    outcome_fail(outcome, VERDICT_WA, "the answer is wrong", arena);
    if (rules->interface->is_class)
        explain_class(rules, test_case, outcome, arena);
    else
        explain_function(rules, test_case, outcome, arena);

    struct details *details = outcome->details;
    if (unset_shows_in_value(&outcome->answer) && !unset_shows_in_value(answers))
        details->hint = UNSET_HINT;
    if (answers->count > 1)
        details->message = arena_printf(arena, "none of the %u right answers; against the first, %s", answers->count,
                                        details->message);
}

static const char *find_defect(const struct value *value, struct type type) {
    if (value->kind == VALUE_REAL && !isfinite(value->real))
        return "the answer holds NaN or an infinity";
    if (value->kind == VALUE_NULL && type.element == ELEMENT_STRING)
        return "the answer holds a NULL pointer in place of a string";
    if (value->kind != VALUE_ARRAY || !type.depth)
        return NULL;

    for (size_t i = 0; i < value->count; i++) {
        const char *defect = find_defect(&value->items[i], type_item(type));
        if (defect)
            return defect;
    }
    return NULL;
}

const char *answer_find_defect(const struct interface *interface, const struct value *input,
                               const struct value *answer) {
    if (!interface->is_class)
        return find_defect(answer, method_answer_type(interface->methods.items));
    if (!answers_every_call(input, answer))
        return "the answer is wrong";

    for (struct call call = calls_first(interface, input); calls_remain(&call); calls_next(&call)) {
        const char *defect = find_defect(&answer->items[call.index], method_answer_type(call.method));
        if (defect)
            return defect;
    }
    return NULL;
}

bool answer_conflict(const struct answer_rules *rules, const struct test_case *a, const struct test_case *b) {
    if (rules->has_check || !a->answers.count || !b->answers.count)
        return false;

    for (size_t i = 0; i < a->answers.count; i++)
        for (size_t j = 0; j < b->answers.count; j++)
            if (answer_same(rules, &a->input, &a->answers.items[i], &b->answers.items[j]))
                return false;
    return true;
}

void answer_note_conflicts(const struct answer_rules *rules, const case_list *cases, struct errors *notes) {
    struct arena arena = {0};
    struct case_index index = {0};
    VEC_EACH (test_case, cases) {
        if (!test_case->answers.count)
            continue;
        const struct test_case *earlier = case_index_add(&index, test_case, &arena);
        if (!earlier || !answer_conflict(rules, earlier, test_case))
            continue;

        errors_at(notes, test_case->source, test_case->answers.items->offset,
                  "warning: %s has the same input, but expects %s", case_place(earlier, &arena),
                  json_brief(earlier->answers.items, ANSWER_SHOWN_BYTES, &arena));
        errors_remedy(notes, "no solution can pass both; correct one, or list both in \"expected_any\"");
    }
    arena_release(&arena);
}

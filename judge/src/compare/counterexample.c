#include "compare/counterexample.h"

#include "search/shrink.h"
#include "verdict/vote.h"

enum { SMALLER_ASKED = 500, SHRINKING_LIMIT_MIN_MS = 50 };

struct inquiry {
    struct comparison *comparison;
    bool is_hang, has_failed;
};

/* Returns the ballot, or NULL on a fault. */
static const struct ballot *probe(struct inquiry *inquiry, const struct value *input, struct arena *arena) {
    struct field *field = &inquiry->comparison->field;
    case_list inputs = {0};
    VEC_PUSH(arena, &inputs, (struct test_case){.input = *input});
    const struct outcome *outcomes = inquiry->has_failed ? NULL : field_run(field, &inputs, true, arena);
    const struct ballot *ballot = outcomes ? dissent_tally(field, &inputs, outcomes, inquiry->is_hang, arena) : NULL;
    inquiry->has_failed = !ballot;
    return ballot;
}

static bool still_splits(void *context, const struct value *input) {
    struct inquiry *inquiry = context;
    struct field *field = &inquiry->comparison->field;
    struct arena scratch = {0};
    struct question validity = {.input = input};
    if (field->binding->has_valid && !inquiry->has_failed)
        inquiry->has_failed = !checker_ask(field->checker, &validity, 1, &scratch, &field->binding->errors);
    const struct ballot *ballot = validity.objection ? NULL : probe(inquiry, input, &scratch);
    bool splits = ballot && ballot->is_split;
    arena_release(&scratch);
    return splits;
}

/* Only the generator knows which inputs are valid, so it is asked for more of the smallest. */
static struct value ask_for_smaller(struct inquiry *inquiry, struct value smallest, struct arena *arena) {
    struct arena scratch = {0};
    for (size_t size = 1; size < value_weight(&smallest) && size <= 8 && !inquiry->has_failed; size++) {
        case_list inputs;
        inquiry->has_failed = !supply_sized(&inquiry->comparison->supply, size, SMALLER_ASKED, &inputs, &scratch);
        VEC_EACH (input, &inputs)
            if (value_weight(&input->input) < value_weight(&smallest) && still_splits(inquiry, &input->input))
                smallest = value_copy(&input->input, arena);
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return smallest;
}

static void set_time_limit(struct field *field, int64_t time_ms) {
    field_stop(field);
    for (size_t i = 0; i < field->count; i++)
        field->contenders[i].time_ms = time_ms;
}

/* With nothing to say which inputs are valid, a smaller one could be a false alarm, so none is tried. */
static void shrink(struct inquiry *inquiry, struct counterexample *found) {
    struct field *field = &inquiry->comparison->field;
    struct binding *binding = field->binding;
    int64_t time_ms = field->contenders->time_ms;
    /* A hang costs the whole limit each time that it is tried, so the limit is lowered meanwhile. */
    if (inquiry->is_hang && time_ms > 20 * (int64_t)SHRINKING_LIMIT_MIN_MS)
        set_time_limit(field, time_ms / 20);
    if (inquiry->comparison->supply.mode == SUPPLY_GENERATOR && !binding->has_valid)
        found->input = ask_for_smaller(inquiry, found->input, &binding->arena);
    else if (binding->constraints.is_given || binding->has_valid)
        found->input = shrink_input(&binding->constraints, &found->input, still_splits, inquiry, &found->is_smallest,
                                    &binding->arena);
    set_time_limit(field, time_ms);
}

static const struct outcome *copy_outcomes(const struct outcome *outcomes, size_t count, struct arena *arena) {
    struct outcome *copies = ARENA_NEW(arena, struct outcome, count);
    for (size_t i = 0; i < count; i++) {
        copies[i] = (struct outcome){.verdict = outcomes[i].verdict,
                                     .has_answer = outcomes[i].has_answer,
                                     .answer = value_copy(&outcomes[i].answer, arena)};
        if (verdict_is_failure(outcomes[i].verdict))
            outcome_fail(&copies[i], outcomes[i].verdict, arena_string(arena, outcome_message(&outcomes[i])), arena);
    }
    return copies;
}

struct counterexample *counterexample_from(struct comparison *comparison, const struct ballot *ballot, bool is_hang) {
    struct binding *binding = &comparison->judged.binding;
    struct inquiry inquiry = {comparison, is_hang, false};
    struct counterexample *found = ARENA_NEW(&binding->arena, struct counterexample, 1);
    found->input = value_copy(&ballot->input->input, &binding->arena);
    field_stop(&comparison->field);
    found->needs_history = !is_hang && !still_splits(&inquiry, &found->input);
    if (!found->needs_history)
        shrink(&inquiry, found);
    const struct ballot *last =
        value_equal(&found->input, &ballot->input->input) ? NULL : probe(&inquiry, &found->input, &binding->arena);
    /* What does not show again under the full limit was only slow, or a matter of chance. */
    if (!last || !last->is_split) {
        found->is_smallest &= !last;
        found->input = value_copy(&ballot->input->input, &binding->arena);
        last = ballot;
    }
    found->outcomes = copy_outcomes(last->outcomes, comparison->field.count, &binding->arena);
    found->trusted = field_vote(&comparison->field, &found->input, found->outcomes).answer;
    VEC_EACH (stored, &binding->cases)
        if (!found->stored && value_equal(&stored->input, &found->input))
            found->stored = stored;
    if (found->stored && found->stored->answers.count)
        found->trusted = found->stored->answers.items;
    return inquiry.has_failed ? NULL : found;
}

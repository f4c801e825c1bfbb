#include "compare/dissent.h"

#include "verdict/answer.h"
#include "verdict/vote.h"
#include "json/write.h"

enum { REFUSED_ALONE = 1, REFUSED_AGAINST_OTHER = 2, INPUT_SHOWN_BYTES = 36 };

static bool has_crashed(const struct outcome *outcome, bool hangs_count) {
    return !outcome->has_answer && outcome->verdict != VERDICT_SKIPPED && (hangs_count || !outcome_hit_limit(outcome));
}

/* A stored case has been checked already, and its verdicts settle what they can. */
static bool answers_differ(const struct field *field, const struct ballot *ballot) {
    const struct outcome *first = NULL;
    for (const struct outcome *outcome = ballot->outcomes; outcome < ballot->outcomes + field->count; outcome++) {
        if (!outcome->has_answer)
            continue;
        first = first ? first : outcome;
        if (outcome->verdict != first->verdict)
            return true;
        bool by_value = outcome->verdict != VERDICT_AC && !field->binding->has_check;
        if (by_value && outcome != first &&
            !answer_same(&field->checker->rules, &ballot->input->input, &first->answer, &outcome->answer))
            return true;
    }
    return false;
}

struct posed {
    struct ballot *ballot;
    size_t contender;
    bool is_own;
};

/* A checker may need an expected value, to see that an answer is as good as the best. Each answer is therefore
 * checked with each in turn as the expected one, its own included. */
static bool consult_checker(struct field *field, struct ballot *ballots, size_t count, struct arena *arena) {
    VEC(struct question) questions = {0};
    VEC(struct posed) posed = {0};
    for (struct ballot *ballot = ballots; ballot < ballots + count; ballot++) {

        for (size_t i = 0; i < field->count * field->count; i++) {
            const struct outcome *actual = &ballot->outcomes[i / field->count],
                                 *expected = &ballot->outcomes[i % field->count];
            if (actual->verdict != VERDICT_UNCHECKED || expected->verdict != VERDICT_UNCHECKED ||
                (actual != expected && value_equal(&actual->answer, &expected->answer)))
                continue;
            if (answer_find_defect(&field->binding->interface, &ballot->input->input, &actual->answer)) {
                ballot->objected[i / field->count] = ballot->is_split = true;
            } else if (!answer_find_defect(&field->binding->interface, &ballot->input->input, &expected->answer)) {
                VEC_PUSH(arena, &questions,
                         (struct question){&ballot->input->input, &expected->answer, &actual->answer});
                VEC_PUSH(arena, &posed, (struct posed){ballot, i / field->count, actual == expected});
            }
        }
    }
    if (!checker_ask(field->checker, questions.items, questions.count, arena, &field->binding->errors))
        return false;
    for (size_t i = 0; i < questions.count; i++) {
        if (questions.items[i].objection) {
            posed.items[i].ballot->objected[posed.items[i].contender] |=
                posed.items[i].is_own ? REFUSED_ALONE : REFUSED_AGAINST_OTHER;
            posed.items[i].ballot->is_split = true;
        }
    }
    return true;
}

struct ballot *dissent_tally(struct field *field, const case_list *inputs, const struct outcome *outcomes,
                             bool hangs_count, struct arena *arena) {
    struct ballot *ballots = ARENA_NEW(arena, struct ballot, inputs->count);
    for (size_t i = 0; i < inputs->count; i++) {
        struct ballot *ballot = &ballots[i];
        *ballot = (struct ballot){&inputs->items[i], outcomes + i * field->count,
                                  ARENA_NEW(arena, uint8_t, field->count), false};
        ballot->is_split = answers_differ(field, ballot);
        for (size_t j = 0; j < field->count; j++)
            ballot->is_split |= has_crashed(&ballot->outcomes[j], hangs_count);
    }
    return !field->binding->has_check || consult_checker(field, ballots, inputs->count, arena) ? ballots : NULL;
}

static void blame(struct field *field, size_t index, const char *what, const struct ballot *ballot) {
    struct arena *arena = &field->binding->arena;
    struct contender *contender = &field->contenders[index];
    if (contender->fault)
        return;
    const struct value *input = &ballot->input->input;
    const char *where = ballot->input->source
                            ? case_place(ballot->input, arena)
                            : json_brief(input->count == 1 ? input->items : input, INPUT_SHOWN_BYTES, arena);
    contender->fault = arena_printf(arena, "%s on %s", what, where);
}

static void blame_by_vote(struct field *field, const struct ballot *ballot, struct outcome *voters) {
    const struct value *input = &ballot->input->input;
    struct vote vote = field_vote(field, input, voters);
    for (size_t i = 0; i < field->count && vote.result != VOTE_LONE; i++) {
        if (!voters[i].has_answer)
            continue;
        if (field->binding->has_check
                ? ballot->objected[i]
                : !vote.answer || !answer_same(&field->checker->rules, input, vote.answer, &voters[i].answer))
            blame(field, i,
                  vote.result == VOTE_REFERENCE ? "differs from the reference"
                  : vote.answer                 ? "is outvoted"
                                                : "has no majority behind it",
                  ballot);
    }
}

void dissent_blame(struct field *field, const struct ballot *ballot) {
    struct arena scratch = {0};
    struct outcome *voters = ARENA_NEW(&scratch, struct outcome, field->count);
    for (size_t i = 0; i < field->count; i++) {
        const struct outcome *outcome = &ballot->outcomes[i];
        if (has_crashed(outcome, false) || outcome->verdict == VERDICT_WA)
            blame(field, i, arena_printf(&scratch, "gets %s", verdict_name(outcome->verdict)), ballot);
        else if (ballot->objected[i] & REFUSED_ALONE)
            blame(field, i, "is refused by the checker", ballot);
        else if (!field->contenders[i].fault && outcome->verdict == VERDICT_UNCHECKED)
            voters[i] = *outcome;
    }
    blame_by_vote(field, ballot, voters);
    arena_release(&scratch);
}

#include "compare/disagreement.h"

#include "search/objections.h"
#include "verdict/answer.h"
#include "json/write.h"

enum { INPUT_SHOWN_BYTES = 36 };

/* A stored case has been checked already. Two answers to it that are both wrong may still differ. */
static bool verdicts_differ(const struct variant_set *set, const struct trial *trial, const struct outcome *a,
                            const struct outcome *b) {
    if (a->verdict != b->verdict)
        return true;
    return a->verdict == VERDICT_WA && !set->binding->has_check &&
           !answer_same(&set->checker->rules, trial->input, &a->answer, &b->answer);
}

bool disagreement_shows(const struct variant_set *set, const struct trial *trial) {
    const struct outcome *first_answer = NULL;
    for (size_t i = 0; i < set->count; i++) {
        const struct outcome *outcome = &trial->outcomes[i];
        if (trial->objections[i] || outcome_has_crashed(outcome))
            return true;
        if (outcome->has_answer && first_answer && verdicts_differ(set, trial, first_answer, outcome))
            return true;
        if (outcome->has_answer && !first_answer)
            first_answer = outcome;
    }
    return false;
}

const bool *disagreement_parties(const struct variant_set *set, const struct trial *trial, struct arena *arena) {
    bool *parties = ARENA_NEW(arena, bool, set->count);
    for (size_t i = 0; i < set->count; i++)
        parties[i] = trial->outcomes[i].has_answer || outcome_has_crashed(&trial->outcomes[i]);
    return parties;
}

struct confirmation disagreement_confirm(struct search *search, const struct trial *batch, const struct trial *trial,
                                         struct arena *arena) {
    struct variant_set *set = &search->set;
    const bool *parties = disagreement_parties(set, trial, arena);
    struct confirmation confirmation = {.trial = objections_probe(set, RUN_ORDINARY, trial->input, parties, arena)};
    if (confirmation.trial && !disagreement_shows(set, confirmation.trial))
        confirmation =
            (struct confirmation){.trial = objections_replay(set, batch, trial, parties, arena), .needs_history = true};

    search->has_failed |= !confirmation.trial;
    if (confirmation.trial && !disagreement_shows(set, confirmation.trial))
        confirmation.trial = NULL;
    return confirmation;
}

const char *disagreement_name_input(const struct value *input, struct arena *arena) {
    return json_brief(input->count == 1 ? input->items : input, INPUT_SHOWN_BYTES, arena);
}

struct blaming {
    struct comparison *comparison;
    const struct trial *trial;
    const struct test_case *stored;
};

static void blame(const struct blaming *blaming, size_t index, const char *what) {
    struct arena *arena = &blaming->comparison->judged.binding.arena;
    struct standing *standing = &blaming->comparison->standings.items[index];
    if (standing->fault)
        return;

    const char *where =
        blaming->stored ? case_place(blaming->stored, arena) : disagreement_name_input(blaming->trial->input, arena);
    standing->fault = arena_printf(arena, "%s on %s", what, where);
}

static const char *describe_loss(const struct vote *vote) {
    if (vote->result == VOTE_REFERENCE)
        return "differs from the reference";
    return vote->answer ? "is outvoted" : "has no majority behind it";
}

static void blame_by_vote(const struct blaming *blaming, const struct outcome *voters) {
    const struct variant_set *set = &blaming->comparison->search.set;
    const struct trial *trial = blaming->trial;
    struct vote vote = variant_set_vote(set, trial->input, voters);
    for (size_t i = 0; i < set->count && vote.result != VOTE_LONE; i++) {
        if (!voters[i].has_answer || !trial->objections[i])
            continue;

        bool has_lost = set->binding->has_check || !vote.answer ||
                        !answer_same(&set->checker->rules, trial->input, vote.answer, &voters[i].answer);
        if (has_lost)
            blame(blaming, i, describe_loss(&vote));
    }
}

void disagreement_blame(struct comparison *comparison, const struct trial *trial, const struct test_case *stored) {
    struct blaming blaming = {.comparison = comparison, .trial = trial, .stored = stored};
    struct arena scratch = {0};
    struct outcome *voters = ARENA_NEW(&scratch, struct outcome, comparison->standings.count);

    for (size_t i = 0; i < comparison->standings.count; i++) {
        const struct outcome *outcome = &trial->outcomes[i];
        if (outcome_has_crashed(outcome) || outcome->verdict == VERDICT_WA)
            blame(&blaming, i, arena_printf(&scratch, "gets %s", verdict_name(outcome->verdict)));
        else if (trial->objections[i] & OBJECTION_ALONE)
            blame(&blaming, i,
                  comparison->judged.binding.has_check ? "is refused by the checker" : "gives no usable answer");
        else if (!comparison->standings.items[i].fault && outcome->verdict == VERDICT_UNCHECKED)
            voters[i] = *outcome;
    }

    blame_by_vote(&blaming, voters);
    arena_release(&scratch);
}

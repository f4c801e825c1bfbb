#include "compare/counterexample.h"

#include "search/objections.h"
#include "search/shrink/reduce.h"

enum { SHRINK_TRIALS = 2500, CRASH_SHRINK_TRIALS = 400 };

struct shrinking {
    struct search *search;
    const bool *parties;
};

static const struct trial *probe(const struct shrinking *shrinking, enum run_mode mode, const struct value *input,
                                 struct arena *arena) {
    const struct trial *trial = objections_probe(&shrinking->search->set, mode, input, shrinking->parties, arena);
    shrinking->search->has_failed |= !trial;
    return trial;
}

static bool still_disagrees(void *context, const struct value *input, struct arena *scratch) {
    const struct shrinking *shrinking = context;
    const struct trial *trial = probe(shrinking, RUN_TRACED, input, scratch);
    return trial && disagreement_shows(&shrinking->search->set, trial);
}

static const struct outcome *copy_outcomes(const struct outcome *outcomes, size_t count, struct arena *arena) {
    struct outcome *copies = ARENA_NEW(arena, struct outcome, count);
    for (size_t i = 0; i < count; i++) {
        const struct outcome *outcome = &outcomes[i];
        copies[i] = (struct outcome){.verdict = outcome->verdict,
                                     .has_answer = outcome->has_answer,
                                     .answer = value_copy(&outcome->answer, arena)};
        if (verdict_is_failure(outcome->verdict))
            outcome_fail(&copies[i], outcome->verdict, arena_string(arena, outcome_message(outcome)), arena);
    }
    return copies;
}

static struct counterexample *record(struct comparison *comparison, const struct trial *trial) {
    struct binding *binding = &comparison->judged.binding;
    const struct variant_set *set = &comparison->search.set;
    struct counterexample *found = ARENA_NEW(&binding->arena, struct counterexample, 1);
    found->input = value_copy(trial->input, &binding->arena);
    found->outcomes = copy_outcomes(trial->outcomes, set->count, &binding->arena);
    found->trusted = variant_set_vote(set, &found->input, found->outcomes).answer;

    VEC_EACH (stored, &binding->cases)
        if (!found->stored && value_equal(&stored->input, &found->input))
            found->stored = stored;
    if (found->stored && found->stored->answers.count)
        found->trusted = found->stored->answers.items;
    comparison->agreement.counterexample = found;
    return found;
}

static bool has_a_crash(const struct variant_set *set, const struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (outcome_has_crashed(&trial->outcomes[i]))
            return true;
    return false;
}

void counterexample_take(struct comparison *comparison, struct confirmation confirmation) {
    if (confirmation.needs_history) {
        record(comparison, confirmation.trial)->needs_history = true;
        return;
    }

    struct search *search = &comparison->search;
    const struct trial *trial = confirmation.trial;
    struct arena scratch = {0};
    struct shrinking shrinking = {.search = search, .parties = disagreement_parties(&search->set, trial, &scratch)};
    size_t trials = has_a_crash(&search->set, trial) ? CRASH_SHRINK_TRIALS : SHRINK_TRIALS;
    struct shrunk shrunk = reduce_failure(search, trial->input, still_disagrees, &shrinking, trials);

    const struct trial *smallest =
        value_equal(&shrunk.input, trial->input) ? trial : probe(&shrinking, RUN_ORDINARY, &shrunk.input, &scratch);
    if (smallest && disagreement_shows(&search->set, smallest))
        record(comparison, smallest)->is_smallest = shrunk.is_smallest;
    else
        record(comparison, trial);
    arena_release(&scratch);
}

void counterexample_take_stored(struct comparison *comparison, const struct trial *trial) {
    struct search *search = &comparison->search;
    struct arena scratch = {0};
    struct shrinking shrinking = {.search = search, .parties = disagreement_parties(&search->set, trial, &scratch)};
    const struct trial *alone = probe(&shrinking, RUN_ORDINARY, trial->input, &scratch);
    bool needs_history = alone && !disagreement_shows(&search->set, alone);
    counterexample_take(comparison, (struct confirmation){.trial = trial, .needs_history = needs_history});
    arena_release(&scratch);
}

void counterexample_test_for_hang(struct comparison *comparison, struct standing *standing, const struct value *input) {
    struct search *search = &comparison->search;
    struct shrunk least = reduce_to_hang(search, standing->member, input);
    standing->hang_tests++;
    standing->least_tested = extent_of(&least.input);
    if (!least.is_smallest && extent_of(&least.input).items > TUPLE_MAX)
        return;

    struct arena scratch = {0};
    size_t index = (size_t)(standing - comparison->standings.items);
    const struct trial *trial = probe(&(struct shrinking){.search = search}, RUN_ORDINARY, &least.input, &scratch);
    if (trial && trial->outcomes[index].verdict == VERDICT_TLE) {
        standing->fault = "never ends on an input that is not large";
        if (!comparison->agreement.counterexample)
            record(comparison, trial)->is_smallest = least.is_smallest;
    }
    arena_release(&scratch);
}

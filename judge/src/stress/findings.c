#include "stress/findings.h"

#include "paste/words.h"
#include "search/objections.h"
#include "search/shrink/reduce.h"
#include "stress/limit_findings.h"
#include "verdict/answer.h"

#include <math.h>
#include <string.h>

enum { SHRINK_TRIALS = 1500, CRASH_SHRINK_TRIALS = 400 };

struct suspicion {
    struct stress *stress;
    struct variant_set *set;
    size_t index; /* of the member */
    enum verdict verdict;
    bool is_overflow;
    const bool *parties; /* the variant, and the reference if it finished */
};

static enum verdict verdict_in(const struct trial *trial, size_t index) {
    if (trial->objections[index] & (OBJECTION_ALONE | OBJECTION_TO_REFERENCE))
        return VERDICT_WA;
    return trial->outcomes[index].verdict;
}

static bool is_overflow(const struct outcome *outcome) {
    return outcome->verdict == VERDICT_RE && strstr(outcome_message(outcome), "integer overflow");
}

static bool promises_a_fit(const struct binding *binding) {
    VEC_EACH (line, &binding->problem.settings.unread)
        if (words_find(*line, "fit|fits|32-bit|32 bit|64-bit|2^31|not exceed|doesn't exceed|less than|at most") &&
            words_find(*line, "answer|answers|result|results|output|product|sum|calculation|calculations|number of"))
            return true;
    return false;
}

static bool shows(const struct suspicion *suspicion, const struct trial *trial) {
    return trial && verdict_in(trial, suspicion->index) == suspicion->verdict &&
           is_overflow(&trial->outcomes[suspicion->index]) == suspicion->is_overflow;
}

static const struct trial *probe(const struct suspicion *suspicion, enum run_mode mode, const struct value *input,
                                 struct arena *arena) {
    const struct trial *trial = objections_probe(suspicion->set, mode, input, suspicion->parties, arena);
    suspicion->stress->search.has_failed |= !trial;
    return trial;
}

static bool still_shows(void *context, const struct value *input, struct arena *scratch) {
    return shows(context, probe(context, RUN_TRACED, input, scratch));
}

/* The usual words for a wrong answer come from judging it as a case. */
static void explain_wrong_answer(const struct suspicion *suspicion, struct finding *finding) {
    struct binding *binding = suspicion->set->binding;
    struct value standard = finding->expected ? *finding->expected : finding->outcome.answer;
    struct test_case as_case = {.input = finding->input, .answers = value_array(&standard, 1)};
    checker_decide(suspicion->set->checker, &as_case, 1, &finding->outcome, &binding->arena, &binding->errors);
    if (finding->outcome.verdict != VERDICT_WA) {
        const char *defect = answer_find_defect(&binding->interface, &finding->input, &finding->outcome.answer);
        outcome_fail(&finding->outcome, VERDICT_WA, defect ? defect : "the answer is refused", &binding->arena);
    }
}

/* The trial is in the binding's arena. */
static struct finding *finding_from(const struct suspicion *suspicion, const struct trial *trial) {
    struct binding *binding = suspicion->set->binding;
    struct finding *finding = ARENA_NEW(&binding->arena, struct finding, 1);
    *finding = (struct finding){
        .input = value_copy(trial->input, &binding->arena),
        .outcome = trial->outcomes[suspicion->index],
        .expected = variant_set_vote(suspicion->set, trial->input, trial->outcomes).answer,
        .exponent = NAN,
        .is_declared = suspicion->verdict == suspicion->set->members[suspicion->index].variant->declared,
        .is_conditional = suspicion->is_overflow && promises_a_fit(binding),
    };
    if (finding->outcome.verdict == VERDICT_UNCHECKED)
        explain_wrong_answer(suspicion, finding);
    return finding;
}

/* NULL if the failure does not show again. */
static struct finding *confirm(struct suspicion *suspicion, const struct trial *batch, const struct trial *trial) {
    struct search *search = &suspicion->stress->search;
    struct arena *arena = &suspicion->set->binding->arena;
    const struct trial *alone = probe(suspicion, RUN_ORDINARY, trial->input, arena);
    if (!shows(suspicion, alone)) {
        const struct trial *replayed =
            alone ? objections_replay(suspicion->set, batch, trial, suspicion->parties, arena) : NULL;
        search->has_failed |= !replayed;
        struct finding *finding = shows(suspicion, replayed) ? finding_from(suspicion, replayed) : NULL;
        if (finding)
            finding->needs_history = true;
        return finding;
    }

    size_t trials = suspicion->verdict == VERDICT_WA ? SHRINK_TRIALS : CRASH_SHRINK_TRIALS;
    struct shrunk shrunk = reduce_failure(search, trial->input, still_shows, suspicion, trials);
    const struct trial *smallest = probe(suspicion, RUN_ORDINARY, &shrunk.input, arena);
    return finding_from(suspicion, shows(suspicion, smallest) ? smallest : alone);
}

/* The search has seen the limit hit on the ordinary build, and that takes too long to do again. */
static struct finding *take_limit(const struct suspicion *suspicion, const struct trial *trial) {
    struct arena *arena = &suspicion->set->binding->arena;
    const struct outcome *outcome = &trial->outcomes[suspicion->index];
    struct finding *finding = ARENA_NEW(arena, struct finding, 1);
    struct member *member = &suspicion->set->members[suspicion->index];
    *finding = (struct finding){.input = value_copy(trial->input, arena),
                                .exponent = NAN,
                                .is_declared = outcome->verdict == member->variant->declared};
    outcome_fail(&finding->outcome, outcome->verdict, arena_string(arena, outcome_message(outcome)), arena);
    if (!finding->is_declared)
        limit_findings_reduce(&suspicion->stress->search, member, finding);

    size_t reference = binding_reference(suspicion->set->binding);
    if (reference != NO_REFERENCE && reference != suspicion->index && suspicion->set->members[reference].is_running) {
        struct run_request request = {
            .mode = RUN_ORDINARY, .inputs = &finding->input, .count = 1, .only = &suspicion->set->members[reference]};
        const struct trial *answered = variant_set_run(suspicion->set, &request, arena);
        if (answered && answered->outcomes[reference].has_answer)
            finding->expected = &answered->outcomes[reference].answer;
    }
    return finding;
}

void findings_examine(struct stress *stress, struct stressed_variant *variant, const struct trial *batch,
                      const struct trial *trial) {
    struct variant_set *set = &stress->search.set;
    size_t index = (size_t)(variant->member - set->members);
    const struct outcome *outcome = &trial->outcomes[index];
    struct suspicion suspicion = {.stress = stress,
                                  .set = set,
                                  .index = index,
                                  .verdict = verdict_in(trial, index),
                                  .is_overflow = is_overflow(outcome)};
    if (!verdict_is_failure(suspicion.verdict) || stress->search.has_failed || outcome->is_provisional)
        return;

    const struct finding *known = variant->finding;
    bool is_minor = suspicion.verdict == variant->member->variant->declared ||
                    (suspicion.is_overflow && promises_a_fit(set->binding));
    if (known && is_minor && (known->is_conditional || known->outcome.verdict == suspicion.verdict))
        return;

    bool *parties = ARENA_NEW(&set->binding->arena, bool, set->count);
    size_t reference = binding_reference(set->binding);
    if (reference != NO_REFERENCE)
        parties[reference] = trial->outcomes[reference].has_answer;
    parties[index] = true;
    suspicion.parties = parties;

    struct finding *finding =
        outcome_hit_limit(outcome) ? take_limit(&suspicion, trial) : confirm(&suspicion, batch, trial);
    if (finding)
        variant->finding = finding;
}

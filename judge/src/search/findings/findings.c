#include "search/findings/findings.h"

#include "bind/promises.h"
#include "paste/english/promises.h"
#include "search/findings/confirm.h"
#include "search/findings/limits.h"
#include "verdict/vote.h"

static bool is_declared(const struct search *search, const struct member *member, enum verdict verdict) {
    return search->request.goal == GOAL_VERDICTS && verdict == member->variant->declared;
}

static bool is_conditional(const struct search *search, enum finding_kind kind) {
    if (search->request.goal != GOAL_VERDICTS || kind != FINDING_OVERFLOW)
        return false;

    struct arena scratch = {0};
    string_list doubts = binding_doubts(search->binding, &scratch);
    bool may_be_no_fault = promises_answer_fits(&doubts);
    arena_release(&scratch);
    return may_be_no_fault;
}

/* A finding that `expect` declares, or that may be no fault, gives way to any other. */
static bool is_final(const struct finding *finding) {
    return finding && !finding->is_declared && !finding->is_conditional;
}

bool findings_is_known(const struct search *search, const struct member *member, const struct trial *trial) {
    const struct finding *known = member->record->finding;
    if (!known || is_final(known))
        return known != NULL;

    size_t index = variant_set_index(&search->set, member);
    enum verdict verdict = trial->sheet.outcomes[index].verdict;
    if (verdict == VERDICT_UNCHECKED)
        verdict = VERDICT_WA;
    if (is_declared(search, member, verdict))
        return true;
    return known->is_conditional && is_conditional(search, trial_fault(trial, index));
}

/* Variants that all give one wrong answer to a stored case fail it, but they do not differ. */
static bool tells_variants_apart(const struct search *search, const struct finding *finding) {
    if (!finding->source || finding->kind != FINDING_WRONG_ANSWER)
        return true;

    struct input_results results = {
        .input = &finding->input, .outcomes = finding->outcomes, .count = search->set.count};
    return !vote_is_unanimous(&search->input_source.checker->rules, results);
}

void findings_add(struct search *search, struct member *member, struct finding *finding) {
    finding->is_declared = is_declared(search, member, finding->outcome.verdict);
    finding->is_conditional = !finding->stored && is_conditional(search, finding->kind);
    member->record->finding = finding;
    if (!search->result->first && tells_variants_apart(search, finding))
        search->result->first = finding;

    if (finding->outcome.verdict == VERDICT_WA || is_final(finding))
        search->set.witnesses[variant_set_index(&search->set, member)] = false;

    /* The reference still has answers to give, and a comparison of all possible inputs shows every answer. */
    bool is_mapped = search->request.goal == GOAL_AGREEMENT && search->input_source.mode == SOURCE_EXHAUSTIVE;
    if (!is_final(finding) || is_mapped)
        return;
    member->only_serves = member->variant == search->request.reference->variant;
    member->is_running = member->only_serves;
}

/* Two variants that differ, with no majority behind either, are both in doubt. */
static void add_to_all_in_dispute(struct search *search, const struct suspicion *suspicion,
                                  const struct confirmation *confirmation) {
    for (size_t i = 0; i < search->set.count; i++) {
        struct member *member = &search->set.members[i];
        bool shares_the_doubt = trial_fault(suspicion->trial, i) == FINDING_DISAGREEMENT &&
                                trial_fault(confirmation->trial, i) == FINDING_DISAGREEMENT &&
                                !findings_is_known(search, member, confirmation->trial);
        if (member == suspicion->member || shares_the_doubt)
            findings_add(search, member, confirmation_finding(search, confirmation, member));
    }
}

static void examine_limit(struct search *search, struct member *member, const struct trial *trial) {
    const struct outcome *outcome = &trial->sheet.outcomes[variant_set_index(&search->set, member)];
    struct finding *finding = NULL;
    if (search->request.goal == GOAL_VERDICTS && !outcome->is_provisional)
        finding = limits_take_finding(search, member, trial);
    else if (search->request.goal == GOAL_AGREEMENT && outcome->verdict == VERDICT_TLE)
        finding = limits_test_for_hang(search, member, trial);
    if (finding)
        findings_add(search, member, finding);
}

static void examine_member(struct search *search, const struct suspicion *suspicion) {
    struct member *member = suspicion->member;
    size_t index = variant_set_index(&search->set, member);
    bool hit_limit = outcome_hit_limit(&suspicion->trial->sheet.outcomes[index]);
    if (!hit_limit && trial_fault(suspicion->trial, index) == FINDING_NONE)
        return;
    if (findings_is_known(search, member, suspicion->trial))
        return;

    if (!hit_limit) {
        struct confirmation confirmation = confirm_failure(search, suspicion);
        if (confirmation.trial)
            add_to_all_in_dispute(search, suspicion, &confirmation);
    } else if (!member->only_serves) {
        examine_limit(search, member, suspicion->trial);
    }
}

void findings_examine(struct search *search, const struct trial *batch, const struct trial *trial) {
    if (search->request.goal == GOAL_INPUTS)
        return;

    for (size_t i = 0; i < search->set.count && !search_has_failed(search); i++)
        examine_member(search, &(struct suspicion){.member = &search->set.members[i], .batch = batch, .trial = trial});
}

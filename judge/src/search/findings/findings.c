#include "search/findings/findings.h"

#include "base/text.h"
#include "bind/promises.h"
#include "paste/english/promises.h"
#include "search/findings/confirm.h"
#include "search/findings/limits.h"
#include "verdict/vote.h"

enum { DOUBTFUL_FINDINGS_MAX = 5 };

/* Whoever has written a `valid` or a generator has said what the unread lines mean. */
string_list findings_list_doubts(const struct search *search) {
    struct binding *binding = search->binding;
    string_list doubts = {0};
    bool is_settled =
        binding->has_valid || binding->has_own_python_valid || search->input_source.mode == SOURCE_GENERATOR;
    if (search->request.goal != GOAL_VERDICTS || is_settled)
        return doubts;

    string_list lines = binding_doubts(binding, &binding->arena);
    VEC_EACH (line, &lines)
        if (!promises_answer_fits(&(string_list){.items = line, .count = 1}))
            VEC_PUSH(&binding->arena, &doubts, *line);
    return doubts;
}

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
    return finding && !finding->is_declared && !finding->is_conditional && !finding->is_doubtful;
}

static bool is_about_time(enum finding_kind kind) {
    return kind == FINDING_TIMEOUT || kind == FINDING_HANG || kind == FINDING_SLOW_SUITE;
}

/* Whether the doubtful findings have such a fault already, or have no room for another. */
static bool is_among(const struct finding *known, enum finding_kind kind, const struct outcome *outcome) {
    size_t count = 0;
    for (; known; known = known->next, count++) {
        if (is_about_time(kind) && is_about_time(known->kind))
            return true;
        if (kind == known->kind && text_equal(outcome_sort(outcome), outcome_sort(&known->outcome)))
            return true;
    }
    return count >= DOUBTFUL_FINDINGS_MAX;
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
    if (known->is_doubtful) {
        bool is_sure = trial->stored && trial->stored->origin == ORIGIN_WRITTEN;
        return !is_sure && is_among(known, trial_fault(trial, index), &trial->sheet.outcomes[index]);
    }
    return known->is_conditional && !search_vouches_for(search, trial) &&
           is_conditional(search, trial_fault(trial, index));
}

/* Variants that all give one wrong answer to a stored case fail it, but they do not differ. */
static bool tells_variants_apart(const struct search *search, const struct finding *finding) {
    if (!finding->source || finding->kind != FINDING_WRONG_ANSWER)
        return true;

    struct input_results results = {
        .input = &finding->input, .outcomes = finding->outcomes, .count = search->set.count};
    return !vote_is_unanimous(&search->input_source.checker->rules, results);
}

/* A doubtful finding goes after any others. Every other one takes their place. */
static void record_finding(struct variant_record *record, struct finding *finding) {
    struct finding **end = &record->finding;
    if (finding->is_doubtful && *end && (*end)->is_doubtful) {
        if (is_among(*end, finding->kind, &finding->outcome))
            return;
        while (*end)
            end = &(*end)->next;
    }
    *end = finding;
}

void findings_add(struct search *search, struct member *member, struct finding *finding) {
    finding->is_declared = is_declared(search, member, finding->outcome.verdict);
    finding->is_conditional = !finding->stored && !finding->is_vouched_for && is_conditional(search, finding->kind);
    bool was_drawn = !finding->stored || finding->stored->origin != ORIGIN_WRITTEN;
    finding->is_doubtful = was_drawn && !finding->is_declared && search->result->doubts.count;
    record_finding(member->record, finding);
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

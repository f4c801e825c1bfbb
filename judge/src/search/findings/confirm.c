#include "search/findings/confirm.h"

#include "base/text.h"
#include "search/shrink/reduce.h"
#include "verdict/answer.h"

enum { ANSWER_SHRINK_TRIALS = 2000, CRASH_SHRINK_TRIALS = 400 };

/* The failure that is being looked for again. */
struct target {
    struct search *search;
    size_t variant;
    enum finding_kind kind;
    enum verdict crash;  /* its verdict, if it is one */
    const char *sort;    /* and which sort of crash it must stay, or NULL */
    const bool *parties; /* the variant, and any whose answers are held against it */
};

static bool is_about_answers(enum finding_kind kind) {
    return kind == FINDING_WRONG_ANSWER || kind == FINDING_DISAGREEMENT;
}

/* A disagreement becomes a wrong answer once the input is small enough for the reference. */
static bool shows(const struct target *target, const struct trial *trial) {
    if (!trial || trial->is_dropped)
        return false;

    enum finding_kind kind = trial_fault(trial, target->variant);
    if (target->kind == FINDING_DISAGREEMENT)
        return is_about_answers(kind);
    if (kind != target->kind)
        return false;
    if (kind == FINDING_WRONG_ANSWER)
        return true;

    const struct outcome *outcome = &trial->sheet.outcomes[target->variant];
    return outcome->verdict == target->crash && (!target->sort || text_equal(outcome_sort(outcome), target->sort));
}

/* The variant, and the witnesses that finished. Those that did not would only make a new run wait. */
static const bool *choose_parties(const struct search *search, const struct suspicion *suspicion, bool with_others) {
    const struct variant_set *set = &search->set;
    bool *parties = ARENA_NEW(&search->binding->arena, bool, set->count);
    for (size_t i = 0; with_others && i < set->count; i++) {
        const struct outcome *outcome = &suspicion->trial->sheet.outcomes[i];
        parties[i] = set->witnesses[i] && (outcome->has_answer || verdict_is_defect(outcome->verdict));
    }
    parties[variant_set_index(set, suspicion->member)] = true;
    return parties;
}

/* Runs the inputs, and returns the last one's trial. */
static struct trial *run_and_review(struct search *search, const struct run_request *request, struct arena *arena) {
    struct trial *trials = variant_set_run(&search->set, request, arena);
    if (!trials)
        return NULL;

    struct trial *last = &trials[request->count - 1];
    return consult_in_earnest(&search->consultation, last, arena) ? last : NULL;
}

struct trial *confirm_run(struct search *search, const struct value *input, const bool *among, struct arena *arena) {
    struct value *copy = ARENA_NEW(arena, struct value, 1);
    *copy = value_copy(input, arena);
    struct run_request request = {.mode = RUN_ORDINARY, .inputs = copy, .count = 1, .among = among};
    return run_and_review(search, &request, arena);
}

static bool still_shows(void *context, const struct value *input, struct arena *scratch) {
    const struct target *target = context;
    struct run_request request = {.mode = RUN_TRACED, .inputs = input, .count = 1, .among = target->parties};
    if (is_about_answers(target->kind))
        return shows(target, run_and_review(target->search, &request, scratch));

    struct trial *trial = variant_set_run(&target->search->set, &request, scratch);
    return shows(target, trial) && consult_briefly(&target->search->consultation, trial, scratch) && !trial->is_dropped;
}

/* Runs the batch again in one process, as far as the trial. */
static struct confirmation replay(const struct target *target, const struct suspicion *suspicion) {
    struct arena *arena = &target->search->binding->arena;
    struct run_request request = {
        .mode = RUN_REPLAYING,
        .inputs = suspicion->batch->sheet.input,
        .count = (size_t)(suspicion->trial - suspicion->batch) + 1,
        .among = target->parties,
    };
    const struct trial *trial = run_and_review(target->search, &request, arena);
    return (struct confirmation){.trial = shows(target, trial) ? trial : NULL, .needs_history = true};
}

/* The last run is with all the witnesses, so that a report can show what each of them answers. */
static struct confirmation shrink(const struct target *target, const struct suspicion *suspicion,
                                  const struct trial *alone) {
    struct search *search = target->search;
    size_t trials = is_about_answers(target->kind) ? ANSWER_SHRINK_TRIALS : CRASH_SHRINK_TRIALS;
    struct target context = *target;
    struct shrunk shrunk = reduce_failure(search, alone->sheet.input, still_shows, &context, trials);

    const bool *everyone = choose_parties(search, suspicion, true);
    const struct trial *smallest = confirm_run(search, &shrunk.input, everyone, &search->binding->arena);
    if (!shows(target, smallest))
        return (struct confirmation){.trial = alone};
    return (struct confirmation){.trial = smallest, .is_smallest = shrunk.is_smallest};
}

static struct confirmation confirm_drawn(struct search *search, const struct suspicion *suspicion,
                                         enum finding_kind kind) {
    size_t variant = variant_set_index(&search->set, suspicion->member);
    struct target target = {
        .search = search,
        .variant = variant,
        .kind = kind,
        .crash = suspicion->trial->sheet.outcomes[variant].verdict,
        .parties = choose_parties(search, suspicion, kind == FINDING_DISAGREEMENT),
    };
    if (search->result->doubts.count)
        target.sort = outcome_sort(&suspicion->trial->sheet.outcomes[variant]);

    const struct trial *alone =
        confirm_run(search, suspicion->trial->sheet.input, target.parties, &search->binding->arena);
    if (shows(&target, alone))
        return shrink(&target, suspicion, alone);
    if (!alone || alone->is_dropped || suspicion->trial->stored)
        return (struct confirmation){0};
    return replay(&target, suspicion);
}

/* A stored case has had its verdict, which needs no confirming. A comparison still wants the smallest such input. */
static struct confirmation confirm_stored(struct search *search, const struct suspicion *suspicion,
                                          enum finding_kind kind) {
    const struct trial *trial = suspicion->trial;
    struct confirmation confirmation = {0};
    if (search->request.goal == GOAL_AGREEMENT)
        confirmation = confirm_drawn(search, suspicion, is_about_answers(kind) ? FINDING_DISAGREEMENT : kind);
    if (!confirmation.trial) {
        const struct details *details =
            trial->sheet.outcomes[variant_set_index(&search->set, suspicion->member)].details;
        confirmation = (struct confirmation){.trial = trial, .needs_history = details && details->passes_alone};
    }
    confirmation.source = trial->stored;
    return confirmation;
}

struct confirmation confirm_failure(struct search *search, const struct suspicion *suspicion) {
    enum finding_kind kind = trial_fault(suspicion->trial, variant_set_index(&search->set, suspicion->member));
    if (suspicion->trial->stored)
        return confirm_stored(search, suspicion, kind);
    return confirm_drawn(search, suspicion, kind);
}

/* The usual words for a wrong answer come from judging it as a case. */
static void explain_wrong_answer(struct search *search, struct finding *finding) {
    struct binding *binding = search->binding;
    struct value standard = finding->expected ? *finding->expected : finding->outcome.answer;
    struct test_case as_case = {.input = finding->input, .answers = value_array(&standard, 1)};
    checker_decide(search->input_source.checker, &as_case, 1, &finding->outcome, &binding->arena, &binding->errors);
    if (finding->outcome.verdict == VERDICT_WA)
        return;

    const char *defect = answer_find_defect(&binding->interface, &finding->input, &finding->outcome.answer);
    outcome_fail(&finding->outcome, VERDICT_WA, defect ? defect : "", &binding->arena);
}

static const struct value *choose_expected(const struct search *search, const struct trial *trial,
                                           const struct test_case *stored) {
    if (stored && stored->answers.count)
        return stored->answers.items;

    const struct value *trusted = review_trusted_answer(search->request.reference, &trial->sheet);
    if (!trusted)
        return NULL;
    struct value *copy = ARENA_NEW(&search->binding->arena, struct value, 1);
    *copy = value_copy(trusted, &search->binding->arena);
    return copy;
}

struct finding *confirmation_finding(struct search *search, const struct confirmation *confirmation,
                                     const struct member *member) {
    struct arena *arena = &search->binding->arena;
    const struct trial *trial = confirmation->trial;
    size_t variant = variant_set_index(&search->set, member);
    struct finding *finding = ARENA_NEW(arena, struct finding, 1);
    *finding = (struct finding){
        .kind = trial_fault(trial, variant),
        .input = value_copy(trial->sheet.input, arena),
        .outcome = trial->sheet.outcomes[variant],
        .outcomes = arena_copy(arena, trial->sheet.outcomes, search->set.count * sizeof(struct outcome)),
        .source = confirmation->source,
        .exponent = NAN,
        .is_smallest = confirmation->is_smallest,
        .needs_history = confirmation->needs_history,
        .is_vouched_for = search_vouches_for(search, trial),
    };
    if (finding->source && value_equal(&finding->source->input, &finding->input))
        finding->stored = finding->source;

    finding->expected = choose_expected(search, trial, finding->stored);
    if (finding->outcome.verdict == VERDICT_UNCHECKED)
        explain_wrong_answer(search, finding);
    return finding;
}

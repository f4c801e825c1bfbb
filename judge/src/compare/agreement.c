#include "compare/agreement.h"

#include "base/text.h"
#include "compare/counterexample.h"
#include "compare/disagreement.h"
#include "compare/sample.h"
#include "search/objections.h"

enum { MAP_CELLS_MAX = 10000, HANG_WEIGHT_MAX = 256, HANG_TESTS_MAX = 6 };

struct agreement_run {
    struct comparison *comparison;
    const struct compare_options *options;
    struct sample sample;
};

static void add_to_map(struct comparison *comparison, const struct trial *trial) {
    struct arena *arena = &comparison->judged.binding.arena;
    const struct variant_set *set = &comparison->search.set;
    struct vote vote = variant_set_vote(set, trial->input, trial->outcomes);
    struct map_cell cell = {
        .input = value_copy(trial->input, arena),
        .answer = value_copy(&trial->outcomes[vote.winner].answer, arena),
        .is_split = disagreement_shows(set, trial),
    };
    VEC_PUSH(arena, &comparison->agreement.map, cell);
}

static const char *describe_limit(const struct trial *trial, const struct outcome *outcome, struct arena *arena) {
    size_t items = extent_of(trial->input).items;
    if (!items)
        return arena_printf(arena, "%s on %s", verdict_name(outcome->verdict),
                            disagreement_name_input(trial->input, arena));
    return arena_printf(arena, "%s on an input of %s item%s", verdict_name(outcome->verdict), text_numeral(items).text,
                        text_plural(items));
}

static bool is_worth_a_hang_test(const struct standing *standing, const struct trial *trial) {
    if (standing->fault || trial->weight > HANG_WEIGHT_MAX || standing->hang_tests == HANG_TESTS_MAX)
        return false;
    return !standing->hang_tests || extent_is_less(extent_of(trial->input), standing->least_tested);
}

static void examine_limits(struct comparison *comparison, const struct trial *trial) {
    for (size_t i = 0; i < comparison->standings.count; i++) {
        struct standing *standing = &comparison->standings.items[i];
        const struct outcome *outcome = &trial->outcomes[i];
        if (outcome_hit_limit(outcome) && !outcome->is_provisional && !standing->limit_hit)
            standing->limit_hit = describe_limit(trial, outcome, &comparison->judged.binding.arena);
        if (outcome->verdict == VERDICT_TLE && comparison->agreement.mode != SUPPLY_NONE &&
            is_worth_a_hang_test(standing, trial))
            counterexample_test_for_hang(comparison, standing, trial->input);
    }
}

static bool concerns_the_trusted(const struct comparison *comparison, const struct trial *trial) {
    size_t trusted_answers = 0;
    for (size_t i = 0; i < comparison->standings.count; i++) {
        if (comparison->standings.items[i].fault)
            continue;
        if (outcome_has_crashed(&trial->outcomes[i]) || trial->objections[i] & ~OBJECTION_TO_OTHER)
            return true;
        trusted_answers += trial->objections[i] != 0;
    }
    return trusted_answers > 1 || !comparison->agreement.counterexample;
}

/* Only what the ordinary builds show again is held against anyone. */
static void examine_disagreement(struct comparison *comparison, const struct trial *batch, const struct trial *trial) {
    struct arena scratch = {0};
    struct confirmation confirmation = disagreement_confirm(&comparison->search, batch, trial, &scratch);
    if (confirmation.trial) {
        disagreement_blame(comparison, confirmation.trial, NULL);
        if (!comparison->agreement.counterexample)
            counterexample_take(comparison, confirmation);
    }
    arena_release(&scratch);
}

static bool examine(void *context, const struct trial *trials, size_t count) {
    struct agreement_run *run = context;
    struct comparison *comparison = run->comparison;
    struct search *search = &comparison->search;
    bool is_listing = search->supply.mode == SUPPLY_EXHAUSTIVE;

    for (const struct trial *trial = trials; trial < trials + count && !search->has_failed; trial++) {
        if (disagreement_shows(&search->set, trial) && concerns_the_trusted(comparison, trial))
            examine_disagreement(comparison, trials, trial);
        examine_limits(comparison, trial);
        if (is_listing && search->supply.listed_count <= MAP_CELLS_MAX)
            add_to_map(comparison, trial);
        if (!run->options->no_timing)
            sample_offer(&run->sample, comparison, trial, false);
    }

    /* A map shows every answer, but otherwise a variant that is at fault has nothing more to tell. */
    VEC_EACH (standing, &comparison->standings)
        if (standing->fault && !is_listing)
            standing->member->is_running = false;
    return !search->has_failed;
}

/* After a disagreement, going on serves only a ranking or a map. */
static bool is_satisfied(void *context) {
    const struct agreement_run *run = context;
    const struct comparison *comparison = run->comparison;
    return comparison->agreement.counterexample && comparison->search.inputs && run->options->no_timing &&
           comparison->search.supply.mode != SUPPLY_EXHAUSTIVE;
}

static struct trial stored_trial(const struct comparison *comparison, size_t index, struct arena *arena) {
    const struct variant_set *set = &comparison->search.set;
    struct trial trial = trial_for(set, &set->binding->cases.items[index].input, arena);
    VEC_EACH (result, &comparison->judged.variants)
        if (comparison_standing(comparison, result->variant)->is_compared && result->outcomes)
            trial.outcomes[variant_set_index(set, result->variant)] = result->outcomes[index];
    return trial;
}

static void count_stored(struct comparison *comparison, const struct trial *trial) {
    comparison->agreement.inputs++;
    for (size_t i = 0; i < comparison->standings.count; i++) {
        const struct outcome *outcome = &trial->outcomes[i];
        struct record *record = &comparison->standings.items[i].member->record;
        if (outcome->has_answer || outcome_has_crashed(outcome))
            record->answered++;
        else if (comparison->standings.items[i].is_compared)
            record->left_out++;
    }
}

static bool take_stored_cases(struct agreement_run *run) {
    struct comparison *comparison = run->comparison;
    struct variant_set *set = &comparison->search.set;
    struct arena scratch = {0};
    for (size_t i = 0; i < set->binding->cases.count && !comparison->search.has_failed; i++, arena_reset(&scratch)) {
        struct trial trial = stored_trial(comparison, i, &scratch);
        comparison->search.has_failed = !objections_raise(set, &trial, 1, &scratch);
        disagreement_blame(comparison, &trial, &set->binding->cases.items[i]);
        if (!comparison->agreement.counterexample && disagreement_shows(set, &trial))
            counterexample_take_stored(comparison, &trial);

        examine_limits(comparison, &trial);
        if (comparison->agreement.mode == SUPPLY_NONE) {
            count_stored(comparison, &trial);
            sample_offer(&run->sample, comparison, &trial, true);
        }
    }
    arena_release(&scratch);
    return !comparison->search.has_failed;
}

bool agreement_check(struct comparison *comparison, const struct compare_options *options) {
    struct binding *binding = &comparison->judged.binding;
    struct search *search = &comparison->search;
    struct agreement *agreement = &comparison->agreement;
    agreement->mode = search->supply.mode;
    if (agreement->mode == SUPPLY_NONE && !binding->cases.count) {
        errors_add(&binding->errors, "%s has no cases and no constraints, so there is nothing to compare on",
                   binding->problem.name);
        return errors_remedy(&binding->errors, "add a case, or put \"constraints\" in %s/" SETTINGS_FILE,
                             binding->problem.testcases_folder);
    }

    struct agreement_run run = {.comparison = comparison, .options = options, .sample.random = {options->search.seed}};
    search->client = (struct search_client){.examine = examine, .is_satisfied = is_satisfied, .context = &run};
    bool is_sound = search_prepare(search) && take_stored_cases(&run) && search_run(search);
    search->client = (struct search_client){0};

    agreement->mode = search->supply.mode;
    agreement->inputs += search->inputs;
    if (agreement->mode != SUPPLY_EXHAUSTIVE)
        agreement->map.count = 0;
    agreement->sample = sample_finish(&run.sample, &binding->arena);
    return is_sound;
}

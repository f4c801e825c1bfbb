/* Runs the variants on the stored cases and then on generated inputs. The first disagreement is shrunk; the run then
 * goes on, to see which variants can be trusted with a rank. */
#include "base/clock.h"
#include "compare/counterexample.h"
#include "verdict/vote.h"

enum {
    MAP_CELLS_MAX = 10000,
    SAMPLE_INPUTS = 4096,
    SAMPLE_INPUT_WEIGHT = 4096,
    SAMPLE_CALL_US = 1000,
    SAMPLE_TOTAL_MS = 8
};

struct candidate {
    struct value input;
    int64_t time_ns;
};

struct survey {
    struct comparison *comparison;
    struct random random;
    VEC(struct candidate) reservoir;
    size_t candidates_seen;
    struct candidate quickest; /* in case none is quick */
    struct arena arena;
};

/* The slowest trusted variant's time, or -1 if one of them has no answer. */
static int64_t trusted_time_ns(const struct field *field, const struct ballot *ballot) {
    int64_t slowest = 0;
    for (size_t i = 0; i < field->count; i++) {
        if (!field->contenders[i].is_running || field->contenders[i].fault)
            continue;
        if (!ballot->outcomes[i].has_answer)
            return -1;
        slowest = ballot->outcomes[i].time_ns > slowest ? ballot->outcomes[i].time_ns : slowest;
    }
    return slowest;
}

/* Reservoir sampling, which shuffles as it fills. */
static void offer_for_timing(struct survey *survey, const struct ballot *ballot) {
    int64_t time_ns = trusted_time_ns(&survey->comparison->field, ballot);
    const struct value *input = &ballot->input->input;
    if (time_ns < 0)
        return;
    if (time_ns > SAMPLE_CALL_US * INT64_C(1000) ||
        (ballot->input->source == NULL && value_weight(input) > SAMPLE_INPUT_WEIGHT)) {
        if (!survey->reservoir.count && (!survey->quickest.input.count || time_ns < survey->quickest.time_ns))
            survey->quickest = (struct candidate){value_copy(input, &survey->arena), time_ns};
        return;
    }
    size_t place = random_up_to(&survey->random, survey->candidates_seen++);
    if (survey->reservoir.count < SAMPLE_INPUTS)
        VEC_PUSH(&survey->arena, &survey->reservoir,
                 place < survey->reservoir.count ? survey->reservoir.items[place] : (struct candidate){0});
    if (place < SAMPLE_INPUTS)
        survey->reservoir.items[place] = (struct candidate){value_copy(input, &survey->arena), time_ns};
}

static void keep_sample(const struct survey *survey) {
    struct arena *arena = &survey->comparison->judged.binding.arena;
    case_list *sample = &survey->comparison->agreement.sample;
    int64_t total_ns = 0;
    for (size_t i = 0; i < survey->reservoir.count && total_ns < SAMPLE_TOTAL_MS * NS_PER_MS;
         total_ns += survey->reservoir.items[i++].time_ns)
        VEC_PUSH(arena, sample, (struct test_case){.input = value_copy(&survey->reservoir.items[i].input, arena)});
    if (!sample->count && survey->quickest.input.count)
        VEC_PUSH(arena, sample, (struct test_case){.input = value_copy(&survey->quickest.input, arena)});
}

static void add_to_map(struct comparison *comparison, const struct ballot *ballot) {
    struct binding *binding = &comparison->judged.binding;
    struct vote vote = field_vote(&comparison->field, &ballot->input->input, ballot->outcomes);
    VEC_PUSH(&binding->arena, &comparison->agreement.map,
             (struct map_cell){value_copy(&ballot->input->input, &binding->arena),
                               value_copy(&ballot->outcomes[vote.winner].answer, &binding->arena), ballot->is_split});
}

static bool take_batch(struct survey *survey, const case_list *inputs, const struct outcome *outcomes, bool is_stored,
                       struct arena *arena) {
    struct comparison *comparison = survey->comparison;
    const struct supply *supply = &comparison->supply;
    struct agreement *agreement = &comparison->agreement;
    const struct ballot *ballots = outcomes ? dissent_tally(&comparison->field, inputs, outcomes, false, arena) : NULL,
                        *smallest = NULL;
    for (const struct ballot *ballot = ballots; ballots && ballot < ballots + inputs->count; ballot++) {
        if (ballot->is_split && !agreement->counterexample &&
            (!smallest || value_weight(&ballot->input->input) < value_weight(&smallest->input->input)))
            smallest = ballot;
        if (ballot->is_split || is_stored)
            dissent_blame(&comparison->field, ballot);
        if (!is_stored && supply->mode == SUPPLY_EXHAUSTIVE && supply->wanted <= MAP_CELLS_MAX)
            add_to_map(comparison, ballot);
        if (is_stored == (supply->mode == SUPPLY_NONE)) {
            offer_for_timing(survey, ballot);
            size_t items = extent_of(&ballot->input->input).items;
            agreement->most_items = items > agreement->most_items ? items : agreement->most_items;
            agreement->inputs++;
        }
    }
    return ballots && (!smallest || (agreement->counterexample = counterexample_from(comparison, smallest, false)));
}

static bool take_stored_cases(struct survey *survey, struct arena *arena) {
    struct comparison *comparison = survey->comparison;
    struct field *field = &comparison->field;
    const case_list *cases = &field->binding->cases;
    struct outcome *outcomes = ARENA_NEW(arena, struct outcome, cases->count * field->count);
    VEC_EACH (result, &comparison->judged.variants) {
        size_t index = (size_t)(result->variant - field->binding->variants.items);
        struct contender *contender = &field->contenders[index];
        for (size_t i = 0; contender->is_running && i < cases->count; i++) {
            const struct outcome *outcome = &result->outcomes[i];
            outcomes[i * field->count + index] = *outcome;
            field_note(contender, &cases->items[i].input, outcome);
            if (comparison->supply.mode == SUPPLY_NONE)
                ++*(outcome_hit_limit(outcome) || outcome->verdict == VERDICT_SKIPPED ? &contender->declined
                                                                                      : &contender->ran);
        }
    }
    return take_batch(survey, cases, outcomes, true, arena);
}

/* After a disagreement, going on serves only a ranking or a map. */
static bool is_worth_going_on(const struct comparison *comparison, const struct compare_options *options) {
    bool has_trusted = false;
    for (size_t i = 0; i < comparison->field.count; i++)
        has_trusted |= comparison->field.contenders[i].is_running && !comparison->field.contenders[i].fault;
    return !comparison->agreement.counterexample || comparison->supply.mode == SUPPLY_EXHAUSTIVE ||
           !comparison->agreement.inputs || (has_trusted && !options->no_timing);
}

static bool take_generated_inputs(struct survey *survey, const struct compare_options *options, struct arena *arena) {
    struct comparison *comparison = survey->comparison;
    for (case_list inputs; is_worth_going_on(comparison, options);) {
        if (!supply_next(&comparison->supply, &inputs, arena))
            return false;
        if (!inputs.count)
            return true;
        if (!take_batch(survey, &inputs, field_run(&comparison->field, &inputs, false, arena), false, arena))
            return false;
        if (options->on_progress)
            options->on_progress(comparison->judged.binding.problem.name, "inputs", comparison->supply.given,
                                 comparison->supply.wanted);
    }
    return true;
}

/* Only at the end is it known whether a timeout stood out among quick answers. */
static bool take_hangs(struct comparison *comparison, struct arena *arena) {
    struct field *field = &comparison->field;
    for (struct contender *contender = field->contenders; contender < field->contenders + field->count; contender++) {
        if (!contender->is_running || !field_suspects_hang(contender))
            continue;
        contender->slow_ns = 0;
        case_list inputs = {&(struct test_case){.input = contender->hang}, 1, 1};
        struct ballot ballot = {.input = inputs.items, .outcomes = field_run(field, &inputs, true, arena)};
        if (!ballot.outcomes)
            return false;
        if (ballot.outcomes[contender - field->contenders].has_answer)
            continue;
        contender->fault = contender->fault ? contender->fault : "never ends on an input that is not large";
        if (!comparison->agreement.counterexample &&
            !(comparison->agreement.counterexample = counterexample_from(comparison, &ballot, true)))
            return false;
    }
    return true;
}

bool agreement_check(struct comparison *comparison, const struct compare_options *options) {
    struct binding *binding = &comparison->judged.binding;
    struct survey survey = {.comparison = comparison, .random = {options->seed}};
    struct arena batch = {0};
    comparison->agreement.mode = comparison->supply.mode;
    if (comparison->supply.mode == SUPPLY_NONE && !binding->cases.count) {
        errors_add(&binding->errors, "%s has no cases and no constraints, so there is nothing to compare on",
                   binding->problem.name);
        return errors_remedy(&binding->errors, "add a case, or put \"constraints\" in %s/" SETTINGS_FILE,
                             binding->problem.testcases_folder);
    }
    bool sound = take_stored_cases(&survey, &batch) && take_generated_inputs(&survey, options, &batch) &&
                 take_hangs(comparison, &batch);
    keep_sample(&survey);
    arena_release(&survey.arena);
    arena_release(&batch);
    return sound;
}

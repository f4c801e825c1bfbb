#include "search/batch.h"

#include "search/objections.h"

/* What the judge's own work is charged as, in steps. */
enum {
    COST_OF_INPUT = 1000,
    COST_OF_ITEM = 50,
    COST_OF_CHECKED_ITEM = 150,
    COST_OF_RESTART = 3000000,
    HEAP_BYTES_PER_STEP = 24
};
enum { ORDINARY_RUN_FACTOR = 3, STEP_ALLOWANCE_MAX = 32000000, COSTLY_WEIGHT_MIN = 24 };

static void note_cut(struct member *member, const struct value *input) {
    struct extent extent = extent_of(input);
    if (!member->cuts++ || extent_is_less(extent, member->least_cut))
        member->least_cut = extent;
}

/* A crash that does not show when the input runs alone is left standing if earlier inputs may be behind it. */
static bool settle(struct search *search, struct member *member, struct trial *trial, struct arena *arena) {
    struct outcome *outcome = &trial->outcomes[member - search->set.members];
    bool was_slow = outcome->verdict == VERDICT_TLE;
    search->spent += COST_OF_RESTART;
    if (was_slow)
        note_cut(member, trial->input);
    outcome->is_provisional = outcome_hit_limit(outcome) && member->has_hit_limit;
    if (outcome->is_provisional)
        return true;

    struct run_request request = {.mode = RUN_ORDINARY, .inputs = trial->input, .count = 1, .only = member};
    const struct trial *again = variant_set_run(&search->set, &request, arena);
    if (!again)
        return false;

    struct outcome settled = again->outcomes[member - search->set.members];
    settled.trace = outcome->trace;
    if (was_slow)
        search->spent += ORDINARY_RUN_FACTOR * member->traced.limits.steps;
    if (was_slow && settled.has_answer && member->step_allowance < STEP_ALLOWANCE_MAX)
        member->step_allowance *= 2;

    bool may_need_history =
        !was_slow && settled.has_answer && !outcome->was_first && runner_keeps_state(&member->ordinary);
    if (!may_need_history)
        *outcome = settled;
    return true;
}

/* `valid` has not been asked about an input that it is slow on, and is asked now that it matters. */
static bool drop_if_invalid(struct search *search, struct trial *trial) {
    struct variant_set *set = &search->set;
    if (!set->binding->has_valid || !checker_is_slow_on(set->checker, trial->input))
        return true;

    bool is_doubted = false;
    for (size_t i = 0; i < set->count; i++)
        is_doubted |= trial->objections[i] || verdict_is_failure(trial->outcomes[i].verdict);
    search->unvalidated += !is_doubted;

    bool is_valid = true;
    if (is_doubted && !supply_is_valid(&search->supply, trial->input, &is_valid))
        return false;
    for (size_t i = 0; i < set->count && !is_valid; i++) {
        if (outcome_hit_limit(&trial->outcomes[i]) && !trial->outcomes[i].is_provisional)
            set->members[i].has_hit_limit = false;
        trial->outcomes[i] = (struct outcome){0};
        trial->objections[i] = 0;
    }
    return true;
}

static void keep_record(struct member *member, const struct trial *trial, const struct outcome *outcome, size_t size) {
    struct record *record = &member->record;
    if (!outcome->has_answer) {
        bool has_crashed = verdict_is_failure(outcome->verdict) && !outcome_hit_limit(outcome);
        record->crashes += has_crashed;
        record->left_out += !has_crashed;
        return;
    }

    record->answered++;
    if (size > record->most_items)
        record->most_items = size;
    if (outcome->memory_bytes > record->peak_memory_bytes)
        record->peak_memory_bytes = outcome->memory_bytes;

    /* Runs that were cut short have all taken as many steps, so the time of the ordinary run tells them apart. */
    uint64_t steps = outcome->trace ? outcome->trace->steps : 0;
    if (outcome->trace && outcome->trace->was_cut_short)
        steps += (uint64_t)outcome->time_ns;
    if (steps > record->most_steps) {
        record->most_steps = steps;
        arena_reset(&record->costliest_arena);
        record->costliest = value_copy(trial->input, &record->costliest_arena);
    }
}

/* Returns the most steps that a member took. */
static uint64_t learn_from_traces(struct search *search, const struct trial *trial) {
    uint64_t most_steps = 0;
    unsigned novelty = NOVELTY_NONE;
    for (size_t i = 0; i < search->set.count; i++) {
        const struct outcome *outcome = &trial->outcomes[i];
        const struct trace *trace = outcome->trace;
        if (!trace)
            continue;

        VEC_EACH (constant, &trace->constants)
            dictionary_add_number(&search->supply.drawer.dictionary, (long double)*constant);
        unsigned own = feedback_learn(search->set.members[i].feedback, trace, outcome->memory_bytes, trial->weight);
        if (outcome->has_answer)
            novelty |= own;

        uint64_t steps = trace->steps + outcome->memory_bytes / HEAP_BYTES_PER_STEP;
        if (steps > most_steps)
            most_steps = steps;
    }

    if (novelty)
        corpus_add_novel(&search->corpus, trial->input, trial->weight);
    return most_steps;
}

/* A small input may have a large answer, which has to be read, and perhaps written out for a checker. */
static uint64_t cost_of_values(const struct variant_set *set, const struct trial *trial) {
    size_t weight = trial->weight;
    for (size_t i = 0; i < set->count; i++) {
        size_t answer = trial->outcomes[i].has_answer ? value_weight(&trial->outcomes[i].answer) : 0;
        if (answer > weight)
            weight = answer;
    }

    bool is_checked =
        set->binding->has_check && weight >= COSTLY_WEIGHT_MIN && !checker_is_slow_on(set->checker, trial->input);
    return (is_checked ? COST_OF_CHECKED_ITEM : COST_OF_ITEM) * weight;
}

static void learn(struct search *search, const struct input_batch *batch, const struct trial *trial, size_t index) {
    struct variant_set *set = &search->set;
    uint64_t steps = learn_from_traces(search, trial);
    search->spent += steps + COST_OF_INPUT + cost_of_values(set, trial);
    if (batch->is_stored) {
        corpus_add_unusual(&search->corpus, trial->input, trial->weight);
        return;
    }

    struct costly_input candidate = {.input = *trial->input, .steps_per_item = (double)steps / (double)trial->weight};
    if (index < batch->origins.count)
        candidate.origin = batch->origins.items[index];
    if (trial->weight >= COSTLY_WEIGHT_MIN)
        corpus_offer_costly(&search->corpus, &candidate, trial->weight);

    size_t size = size_of(&set->binding->interface, trial->input);
    const struct outcome *answered = NULL;
    for (size_t i = 0; i < set->count; i++) {
        if (set->members[i].is_running)
            keep_record(&set->members[i], trial, &trial->outcomes[i], size);
        if (!answered && trial->outcomes[i].has_answer)
            answered = &trial->outcomes[i];
    }
    if (answered && corpus_tally_answer(&search->corpus, &answered->answer))
        corpus_add_unusual(&search->corpus, trial->input, trial->weight);

    search->inputs++;
    if (size > search->most_items)
        search->most_items = size;
}

static bool settle_all(struct search *search, struct trial *trials, size_t count, struct arena *arena) {
    struct variant_set *set = &search->set;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < set->count; j++) {
            struct outcome *outcome = &trials[i].outcomes[j];
            if (verdict_is_failure(outcome->verdict) && !settle(search, &set->members[j], &trials[i], arena))
                return false;
            set->members[j].has_hit_limit |= outcome_hit_limit(outcome);
        }
    }

    if (!objections_raise(set, trials, count, arena))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!drop_if_invalid(search, &trials[i]))
            return false;
    return true;
}

static bool run_and_examine(struct search *search, struct input_batch *batch) {
    struct variant_set *set = &search->set;
    size_t count = batch->inputs.count;
    struct run_request request = {.mode = RUN_SEARCHING, .inputs = batch->inputs.items, .count = count};
    struct trial *trials = variant_set_run(set, &request, &batch->arena);
    if (!trials || (!batch->is_stored && !settle_all(search, trials, count, &batch->arena)))
        return false;

    for (size_t i = 0; i < count; i++)
        learn(search, batch, &trials[i], i);
    if (!batch->is_stored && !search->client.examine(search->client.context, trials, count))
        return false;

    for (size_t i = 0; i < set->count; i++)
        if (set->members[i].record.crashes >= CRASHES_BEFORE_LEAVING)
            set->members[i].is_running = false;
    return true;
}

void batch_try(struct search *search, struct input_batch *batch) {
    if (batch->inputs.count && !search->has_failed)
        search->has_failed = !run_and_examine(search, batch);

    arena_reset(&batch->arena);
    *batch = (struct input_batch){.arena = batch->arena};
}

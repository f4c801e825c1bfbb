#include "search/batch.h"

#include "process/pool.h"
#include "search/findings/findings.h"

/* What the judge's own work is charged as, in steps. */
enum {
    COST_OF_INPUT = 1000,
    COST_OF_ITEM = 35,
    COST_OF_CHECKED_ITEM = 300,
    COST_OF_RESTART = 3000000,
    HEAP_BYTES_PER_STEP = 24
};
enum { ORDINARY_RUN_FACTOR = 3, STEP_ALLOWANCE_MAX = 32000000, COSTLY_WEIGHT_MIN = 24, HEAVY_WEIGHT = 256 };

static void note_cut(struct member *member, const struct value *input) {
    struct extent extent = extent_of(input);
    if (!member->cuts++ || extent_is_less(extent, member->least_cut))
        member->least_cut = extent;
}

/* Replaces a failure of the traced build with what the ordinary one makes of the input. A crash that does not show when
 * the input runs alone is left standing if earlier inputs may be behind it. */
static void recheck(struct search *search, struct member *member, struct trial *trial, struct arena *arena) {
    struct outcome *outcome = &trial->sheet.outcomes[variant_set_index(&search->set, member)];
    bool was_slow = outcome->verdict == VERDICT_TLE;
    if (was_slow)
        note_cut(member, trial->sheet.input);
    if (!outcome_hit_limit(outcome) && findings_is_known(search, member, trial))
        return;

    search->spent += COST_OF_RESTART;
    outcome->is_provisional = outcome_hit_limit(outcome) && member->has_hit_limit;
    if (outcome->is_provisional)
        return;

    struct run_request request = {
        .mode = RUN_ORDINARY, .inputs = trial->sheet.input, .only = member, .expects_timeouts = was_slow};
    struct outcome again = variant_set_run_one(&search->set, request, arena);
    again.trace = outcome->trace;
    if (was_slow)
        search->spent += ORDINARY_RUN_FACTOR * member->traced.limits.steps;
    if (was_slow && again.has_answer && member->step_allowance < STEP_ALLOWANCE_MAX)
        member->step_allowance *= 2;

    bool may_need_history = !was_slow && !outcome->was_first && runner_keeps_state(&member->ordinary);
    if (!again.has_answer || !may_need_history)
        *outcome = again;
    member->has_hit_limit |= outcome_hit_limit(outcome);
}

/* Returns whether any failure stands. */
static bool recheck_failures(struct search *search, struct trial *trial, struct arena *arena) {
    bool has_failure = false;
    for (size_t i = 0; i < search->set.count && !search_has_failed(search); i++) {
        if (verdict_is_failure(trial->sheet.outcomes[i].verdict))
            recheck(search, &search->set.members[i], trial, arena);
        has_failure |= verdict_is_failure(trial->sheet.outcomes[i].verdict);
    }
    return has_failure;
}

/* `valid` has not been asked about an input that it is slow on, and is asked now that it matters. */
static void ask_slow_valid(struct search *search, struct trial *trial) {
    if (trial->is_dropped || !validator_is_slow_on(&search->input_source.validator, trial->sheet.input))
        return;

    bool is_doubted = false;
    for (size_t i = 0; i < search->set.count; i++)
        is_doubted |= trial_fault(trial, i) != FINDING_NONE;

    bool is_valid = true;
    if (is_doubted)
        input_source_is_valid(&search->input_source, trial->sheet.input, &is_valid);
    else
        search->result->unvalidated++;
    trial->is_dropped = !is_valid;
}

/* A limit that was hit on an invalid input says nothing about the variant. */
static void forget_limits(struct variant_set *set, const struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (outcome_hit_limit(&trial->sheet.outcomes[i]) && !trial->sheet.outcomes[i].is_provisional)
            set->members[i].has_hit_limit = false;
}

static void record_answer(struct variant_record *record, enum review review, size_t size) {
    record->answered++;
    if (size > record->most_items)
        record->most_items = size;
    if (review == REVIEW_SHARED)
        record->shared++;
    if (review != REVIEW_RIGHT && review != REVIEW_WRONG)
        return;

    record->checked++;
    if (size > record->most_checked_items)
        record->most_checked_items = size;
}

static void record_outcome(const struct search *search, struct member *member, const struct trial *trial, size_t size) {
    size_t index = variant_set_index(&search->set, member);
    const struct outcome *outcome = &trial->sheet.outcomes[index];
    struct variant_record *record = member->record;
    if (outcome->has_answer) {
        record_answer(record, trial->sheet.reviews[index], size);
        if (outcome->memory_bytes > record->peak_memory_bytes)
            record->peak_memory_bytes = outcome->memory_bytes;
        bool needs_suite = search->result->limits_suite && !member->only_serves;
        costliest_offer(&member->costliest, needs_suite ? SUITE_INPUTS : 1, trial->sheet.input, outcome);
    } else if (verdict_is_defect(outcome->verdict)) {
        record->crashes++;
        member->stage_crashes += outcome->verdict != VERDICT_WA;
    } else {
        record->left_out++;
    }
}

static void record_trial(struct search *search, const struct trial *trial) {
    struct search_result *result = search->result;
    size_t size = size_of(&search->binding->interface, trial->sheet.input);
    for (size_t i = 0; i < search->set.count; i++)
        if (search->set.members[i].is_running)
            record_outcome(search, &search->set.members[i], trial, size);

    result->inputs++;
    if (size > result->most_items)
        result->most_items = size;
    if (search->binding->has_check && checker_is_slow_on(search->input_source.checker, trial->sheet.input))
        result->too_large_to_check++;
}

/* Returns whether some variant answered by a new path, or at a greater cost than for any input as large. */
static bool learn_from_traces(struct search *search, const struct trial *trial) {
    unsigned novelty = NOVELTY_NONE;
    for (size_t i = 0; i < search->set.count; i++) {
        const struct outcome *outcome = &trial->sheet.outcomes[i];
        const struct trace *trace = outcome->trace;
        if (!trace)
            continue;

        VEC_EACH (constant, &trace->constants)
            dictionary_add_number(&search->input_source.maker.dictionary, (long double)*constant);
        unsigned own = feedback_learn(search->set.members[i].feedback, trace, outcome->memory_bytes, trial->weight);
        if (outcome->has_answer)
            novelty |= own;
    }
    return novelty != NOVELTY_NONE;
}

static uint64_t most_steps(const struct variant_set *set, const struct trial *trial) {
    uint64_t most = 0;
    for (size_t i = 0; i < set->count; i++) {
        const struct outcome *outcome = &trial->sheet.outcomes[i];
        uint64_t steps = outcome->trace ? outcome->trace->steps + outcome->memory_bytes / HEAP_BYTES_PER_STEP : 0;
        if (steps > most)
            most = steps;
    }
    return most;
}

/* A small input may have a large answer, which has to be read, and perhaps written out for a checker. */
static uint64_t cost_of_values(const struct search *search, const struct trial *trial) {
    size_t weight = trial->weight;
    for (size_t i = 0; i < search->set.count; i++) {
        const struct outcome *outcome = &trial->sheet.outcomes[i];
        size_t answer = outcome->has_answer ? value_weight(&outcome->answer) : 0;
        if (answer > weight)
            weight = answer;
    }

    bool is_checked = search->binding->has_check && weight >= COSTLY_WEIGHT_MIN &&
                      !checker_is_slow_on(search->input_source.checker, trial->sheet.input);
    uint64_t drawing = 0;
    if (trial->weight > HEAVY_WEIGHT)
        drawing = (uint64_t)COST_OF_ITEM * (maker_item_cost(&search->input_source.maker) - 1U) * trial->weight;
    return drawing + (is_checked ? COST_OF_CHECKED_ITEM : COST_OF_ITEM) * weight;
}

static const struct value *first_answer(const struct variant_set *set, const struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (trial->sheet.outcomes[i].has_answer)
            return &trial->sheet.outcomes[i].answer;
    return NULL;
}

/* Keeps the input to be changed or scaled up, if it has shown something. */
static void add_to_corpus(struct search *search, struct trial *trial, struct origin origin) {
    const struct value *input = trial->sheet.input;
    if (trial->is_notable)
        corpus_add_novel(&search->corpus, input, trial->weight);

    double steps_per_item = (double)most_steps(&search->set, trial) / (double)trial->weight;
    struct costly_input candidate = {.input = *input, .origin = origin, .steps_per_item = steps_per_item};
    if (trial->weight >= COSTLY_WEIGHT_MIN)
        corpus_offer_costly(&search->corpus, &candidate, trial->weight);

    const struct value *answer = first_answer(&search->set, trial);
    if (answer && corpus_tally_answer(&search->corpus, answer)) {
        corpus_add_unusual(&search->corpus, input, trial->weight);
        trial->is_notable = true;
    }
}

static void tell_observer(const struct search *search, const struct trial *trial) {
    const struct search_observer *observer = &search->request.observer;
    if (observer->on_trial && !search_has_failed(search))
        observer->on_trial(observer->context, trial);
}

void batch_keep_valid(struct search *search, struct input_batch *batch) {
    value_list *inputs = &batch->inputs;
    if (!inputs->count || !validator_exists(&search->input_source.validator))
        return;

    const struct value *drawn = arena_copy(&batch->arena, inputs->items, inputs->count * sizeof *drawn);
    input_source_keep_valid(&search->input_source, inputs, 0, &batch->arena);
    size_t kept = 0;
    for (size_t i = 0; i < batch->origins.count && kept < inputs->count; i++)
        if (drawn[i].items == inputs->items[kept].items)
            batch->origins.items[kept++] = batch->origins.items[i];
    batch->origins.count = kept;
}

/* Touches nothing that a review does. */
static void run_traced(struct search *search, struct input_batch *batch) {
    struct run_request request = {.mode = RUN_SEARCHING, .inputs = batch->inputs.items, .count = batch->inputs.count};
    if (request.count)
        batch->trials = variant_set_run_aside(&search->set, &request, &batch->arena);
}

static void empty(struct input_batch *batch) {
    arena_reset(&batch->arena);
    *batch =
        (struct input_batch){.is_listed = batch->is_listed, .is_largest = batch->is_largest, .arena = batch->arena};
}

/* A member may have had its finding while the batch was running. */
static void forget_stopped_members(const struct variant_set *set, struct trial *trial) {
    for (size_t i = 0; i < set->count; i++)
        if (!set->members[i].is_running)
            trial->sheet.outcomes[i] = (struct outcome){0};
}

/* Returns whether any variant has failed. */
static bool learn(struct search *search, struct input_batch *batch) {
    bool has_failure = false;
    bool has_learnt = false;
    for (size_t i = 0; i < batch->inputs.count; i++) {
        struct trial *trial = &batch->trials[i];
        forget_stopped_members(&search->set, trial);
        has_failure |= recheck_failures(search, trial, &batch->arena);
        trial->is_notable = learn_from_traces(search, trial);
        trial->is_listed = batch->is_listed;
        trial->is_largest = batch->is_largest;
        trial->foreseen = batch->answers ? &batch->answers[i] : NULL;
        if (i < batch->origins.count && batch->origins.items[i].is_known)
            trial->plan = &batch->origins.items[i].plan;
        has_learnt |= trial->is_notable;
        search->spent += most_steps(&search->set, trial) + COST_OF_INPUT + cost_of_values(search, trial);
    }
    if (has_learnt)
        search->spent_when_learnt = search->spent;
    return has_failure;
}

static void review(struct search *search, struct input_batch *batch) {
    if (!search_has_failed(search))
        consult_in_passing(&search->consultation, batch->trials, batch->inputs.count, &batch->arena);
}

static void take_in(struct search *search, const struct input_batch *batch, size_t index) {
    struct trial *trial = &batch->trials[index];
    ask_slow_valid(search, trial);
    if (trial->is_dropped) {
        forget_limits(&search->set, trial);
        return;
    }

    add_to_corpus(search, trial, index < batch->origins.count ? batch->origins.items[index] : (struct origin){0});
    record_trial(search, trial);
}

/* For a batch that has been reviewed. Leaves it empty. */
static void settle(struct search *search, struct input_batch *batch) {
    size_t count = search_has_failed(search) ? 0 : batch->inputs.count;
    for (size_t i = 0; i < count; i++)
        take_in(search, batch, i);
    for (size_t i = 0; i < count; i++) {
        if (batch->trials[i].is_dropped)
            continue;
        findings_examine(search, batch->trials, &batch->trials[i]);
        tell_observer(search, &batch->trials[i]);
    }
    empty(batch);
}

struct overlap {
    struct search *search;
    struct input_batch *batch, *waiting;
};

static void run_or_review(void *context, size_t job) {
    const struct overlap *overlap = context;
    if (job == 0)
        run_traced(overlap->search, overlap->batch);
    else
        review(overlap->search, overlap->waiting);
}

/* A batch in which something has failed does not wait, since that may end the search. */
void batch_try_after(struct search *search, struct input_batch *batch, struct input_batch *waiting) {
    struct overlap overlap = {.search = search, .batch = batch, .waiting = waiting};
    pool_for(waiting->inputs.count ? 2 : 1, run_or_review, &overlap);
    binding_gather_errors(search->binding);
    settle(search, waiting);

    if (search_has_failed(search) || learn(search, batch)) {
        review(search, batch);
        settle(search, batch);
        return;
    }

    struct input_batch emptied = *waiting;
    *waiting = *batch;
    *batch = emptied;
}

void batch_try(struct search *search, struct input_batch *batch) {
    run_traced(search, batch);
    binding_gather_errors(search->binding);
    if (!search_has_failed(search))
        learn(search, batch);
    review(search, batch);
    settle(search, batch);
}

void batch_study(struct search *search, struct input_batch *batch) {
    run_traced(search, batch);
    size_t count = binding_gather_errors(search->binding) ? batch->inputs.count : 0;
    for (size_t i = 0; i < count; i++) {
        const struct trial *trial = &batch->trials[i];
        if (learn_from_traces(search, trial))
            corpus_add_novel(&search->corpus, trial->sheet.input, trial->weight);
        corpus_add_unusual(&search->corpus, trial->sheet.input, trial->weight);
    }
    empty(batch);
}

void batch_take_stored(struct search *search, size_t index) {
    struct variant_set *set = &search->set;
    struct arena scratch = {0};
    struct trial trial = variant_set_new_trial(set, &search->binding->cases.items[index].input, &scratch);
    trial.stored = &search->binding->cases.items[index];
    VEC_EACH (judged, &search->request.judged->variants) {
        size_t member = binding_variant_index(search->binding, judged->variant);
        if (!set->members[member].record->was_searched || !judged->outcomes)
            continue;
        trial.sheet.outcomes[member] = judged->outcomes[index];
        set->members[member].has_hit_limit |= outcome_hit_limit(&judged->outcomes[index]);
    }

    if (consult_in_passing(&search->consultation, &trial, 1, &scratch)) {
        if (search->input_source.mode == SOURCE_NONE)
            record_trial(search, &trial);
        findings_examine(search, &trial, &trial);
        tell_observer(search, &trial);
    }
    arena_release(&scratch);
}

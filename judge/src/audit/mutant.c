#include "audit/mutant.h"

#include "base/clock.h"

/* A changed variant that takes this much more than the original counts as too slow. The time limit is only there for
 * a wait or a loop inside libc, where no steps are counted. */
enum { STEP_FACTOR = 8, SPARE_STEPS = 2000000, TIME_FACTOR = 40, SPARE_MS = 1000 };
enum { FIRST_BATCH = 16, BATCH_MAX = 1024, WEIGHT_MAX = 1 << 14 };

bool mutant_is_reached(const struct mutant *mutant, const struct sample *sample) {
    const struct audited *audited = mutant->audited;
    if (!audited || !audited->marked.marks.count || mutant->change->statement == NO_STATEMENT)
        return true;
    return sample_has_mark(sample, audited->first_mark + mutant->change->statement);
}

static void build(struct toolchain *toolchain, struct mutant *mutant) {
    const struct variant *variant = mutant->audited->variant;
    struct arena scratch = {0};
    const char *text = change_apply(mutant->change, &scratch);
    struct unit unit = unit_with_main(&variant->unit, text, &scratch);

    struct library library = {0};
    unit_build(toolchain, &unit, variant_adapter(variant, &scratch), BUILD_TO_TRACE, &library, &scratch,
               &mutant->errors);
    if (library.path)
        mutant->library = arena_string(&mutant->errors.arena, library.path);
    arena_release(&scratch);
}

bool mutant_open(struct mutant_run *run, const struct audit *audit, struct mutant *mutant) {
    struct toolchain *toolchain = audit->problem.judged.binding.toolchain;
    *run = (struct mutant_run){.mutant = mutant, .checker = audit->idle_checker};
    if (mutant->declared) {
        run->runner = runner_for_variant(toolchain, mutant->declared, audit->limits);
    } else {
        if (!mutant->is_built)
            build(toolchain, mutant);
        run->runner = (struct runner){.toolchain = toolchain, .limits = audit->limits, .library = mutant->library};
    }

    mutant->is_built = true;
    run->runner.limits.skips_places = true;
    return run->runner.library != NULL;
}

void mutant_close(struct mutant_run *run) {
    runner_stop(&run->runner);
    checker_stop(&run->checker);
}

/* A declared variant is held to the problem's own limits, since a case must fail it in earnest. */
static void set_limits(struct mutant_run *run, const sample_list *batch) {
    if (run->mutant->declared)
        return;

    uint64_t steps = 0;
    int64_t time_ns = 0;
    VEC_EACH (sample, batch) {
        if ((*sample)->steps > steps)
            steps = (*sample)->steps;
        if ((*sample)->time_ns > time_ns)
            time_ns = (*sample)->time_ns;
    }
    run->runner.limits.steps = SPARE_STEPS + STEP_FACTOR * steps;
    run->runner.limits.time_ms = SPARE_MS + TIME_FACTOR * time_ns / NS_PER_MS;
}

/* A checker that breaks down over a wild answer lets no solution pass either. */
static enum verdict decide(struct mutant_run *run, const struct sample *sample, struct outcome *outcome,
                           struct arena *arena) {
    const struct test_case *as_case = &sample->as_case;
    if (outcome->verdict != VERDICT_UNCHECKED)
        return outcome->verdict;
    if (as_case->answers.count && value_equal(as_case->answers.items, &outcome->answer))
        return VERDICT_AC;

    struct errors faults = {0};
    bool has_decided = checker_decide(&run->checker, as_case, 1, outcome, arena, &faults);
    errors_release(&faults);
    return has_decided ? outcome->verdict : VERDICT_WA;
}

/* Returns the index of the first failure, and sets its verdict; the count if there is none. */
static size_t run_batch(struct mutant_run *run, const sample_list *batch, bool is_alone, enum verdict *verdict) {
    struct arena arena = {0};
    struct value *inputs = ARENA_NEW(&arena, struct value, batch->count);
    for (size_t i = 0; i < batch->count; i++)
        inputs[i] = batch->items[i]->as_case.input;

    struct run_job job = {
        .inputs = inputs,
        .count = batch->count,
        .policy = {.timeouts_max = 1, .crashes_max = 1, .each_alone = is_alone},
        .outcomes = ARENA_NEW(&arena, struct outcome, batch->count),
        .arena = &arena,
        .errors = &run->mutant->errors,
    };
    set_limits(run, batch);
    runner_run(&run->runner, &job);

    size_t index = 0;
    for (; index < batch->count; index++) {
        *verdict = decide(run, batch->items[index], &job.outcomes[index], &arena);
        if (verdict_is_failure(*verdict))
            break;
    }
    arena_release(&arena);
    return index;
}

/* Batches grow, since most mutants fail early. */
const struct sample *mutant_find_failure(struct mutant_run *run, const sample_list *samples) {
    const struct sample *items[BATCH_MAX];
    size_t most = FIRST_BATCH;
    for (size_t next = 0; next < samples->count && !errors_any(&run->mutant->errors);) {
        sample_list batch = {.items = items};
        for (size_t weight = 0; next < samples->count && batch.count < most && weight < WEIGHT_MAX; next++) {
            if (!mutant_is_reached(run->mutant, samples->items[next]))
                continue;
            items[batch.count++] = samples->items[next];
            weight += samples->items[next]->weight;
        }

        enum verdict verdict;
        size_t failed = run_batch(run, &batch, false, &verdict);
        if (failed < batch.count)
            return items[failed];
        if (most < BATCH_MAX)
            most *= 2;
    }
    return NULL;
}

enum verdict mutant_judge(struct mutant_run *run, const struct sample *sample) {
    enum verdict verdict = VERDICT_SKIPPED;
    if (mutant_is_reached(run->mutant, sample))
        run_batch(run, &(sample_list){.items = &sample, .count = 1}, true, &verdict);
    return verdict;
}

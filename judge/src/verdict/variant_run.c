#include "verdict/variant_run.h"

#include "base/text.h"
#include "bind/driver_advice.h"
#include "verdict/shares.h"

enum { RETRIED_ALONE = 3, STATE_NAMES_LISTED = 3, OVERFLOW_WITHIN_MS = 800 };

struct run {
    const struct problem_result *problem;
    struct variant_result *result;
    struct variant *variant;
    const case_list *cases;
    const struct value *inputs;
    bool is_partial;
    const struct judge_options *options;
    struct checker checker;
    size_t first_case; /* of the job in progress */
};

static bool check_answers(void *context, size_t first, size_t count, struct outcome *outcomes) {
    struct run *run = context;
    return checker_decide(&run->checker, &run->cases->items[run->first_case + first], count, outcomes,
                          &run->variant->arena, &run->variant->errors);
}

static void show_progress(void *context, size_t first, size_t count, const struct outcome *outcomes) {
    const struct run *run = context;
    (void)first;
    (void)outcomes;
    if (run->options->on_progress)
        run->options->on_progress(count);
}

static bool run_cases(struct run *run, size_t first, size_t count, struct outcome *outcomes) {
    struct run_job job = {
        .inputs = &run->inputs[first],
        .count = count,
        .policy = {.check = check_answers, .on_done = show_progress, .context = run},
        .outcomes = outcomes,
        .arena = &run->variant->arena,
        .errors = &run->variant->errors,
    };
    if (!run->options->keep_going) {
        job.policy.timeouts_max = TIMEOUTS_MAX;
        job.policy.crashes_max = CRASHES_MAX;
    }
    run->first_case = first;
    return runner_run(&run->result->runner, &job);
}

static const struct token *find_first_use(const struct outline *outline, const char *name) {
    VEC_EACH (function, &outline->functions)
        for (const struct token *token = function->body; token < function->end; token++)
            if (text_equal(token->text, name))
                return token;
    return NULL;
}

static void fail_to_link(struct variant *variant, const struct outcome *outcome) {
    const struct token *use = find_first_use(variant->unit.outline, outcome->details->missing_symbol);
    struct buf text = {0};
    if (use)
        buf_printf(&text, "%s:%zu:1: error: %s", use->file, use->line, outcome_message(outcome));
    else
        buf_printf(&text, "%s:1:1: error: %s", variant->path, outcome_message(outcome));
    if (*variant->library.log)
        buf_printf(&text, "\n%s", variant->library.log);
    variant->failure = buf_finish(&text, &variant->arena);
}

/* A missing symbol shows only when the library is loaded, so a variant with no case is loaded all the same. */
static bool load_only(const struct run *run) {
    struct variant *variant = run->variant;
    struct outcome outcome;
    if (!runner_load(&run->result->runner, &outcome, &variant->arena, &variant->errors))
        return false;
    if (outcome.verdict == VERDICT_CE)
        fail_to_link(variant, &outcome);
    return true;
}

const char *variant_explain_state(const struct variant *variant, struct arena *arena) {
    const string_list *state = &variant->unit.outline->state;
    const char *remedy = "look for one that is not reset, or for memory that is read before it is set";
    if (state->count) {
        struct buf names = {0};
        for (size_t i = 0; i < state->count && i < STATE_NAMES_LISTED; i++)
            buf_join(&names, ", ", state->items[i]);
        remedy = arena_printf(arena, "reset them (%s) at the start of each call", buf_finish(&names, arena));
    }
    return arena_printf(arena, "globals and statics persist between cases, as on LeetCode; %s", remedy);
}

/* Trying a timeout again costs as much again, so that is done only where there is state that could explain it. */
static bool retry_alone(struct run *run) {
    struct runner *runner = &run->result->runner;
    struct arena *arena = &run->variant->arena;
    size_t tried = 0;
    for (size_t i = 0; i < run->cases->count && tried < RETRIED_ALONE; i++) {
        struct outcome *outcome = &run->result->outcomes[i];
        bool is_timeout = outcome->verdict == VERDICT_TLE;
        if (!verdict_is_failure(outcome->verdict) || outcome->was_first || (is_timeout && !runner_keeps_state(runner)))
            continue;
        tried += is_timeout ? RETRIED_ALONE : 1;

        struct outcome alone = {0};
        runner_stop(runner);
        if (!run_cases(run, i, 1, &alone))
            return false;
        if (verdict_is_failure(alone.verdict))
            continue;

        outcome->details->passes_alone = true;
        outcome->details->hint =
            arena_printf(arena, "the case passes alone: %s", variant_explain_state(run->variant, arena));
    }
    return true;
}

static bool has_recursion(const struct outline *outline) {
    VEC_EACH (function, &outline->functions)
        if (function_mentions(function, function->name))
            return true;
    return false;
}

static bool may_be_recursion(const struct outcome *outcome) {
    return outcome->verdict == VERDICT_TLE && !outcome->details->passes_alone;
}

/* The optimizer can turn endless recursion into an endless loop. Built without it, the real fault shows at once. */
static bool unmask_recursion(const struct run *run) {
    struct variant *variant = run->variant;
    struct outcome *outcomes = run->result->outcomes;
    size_t next = 0;
    while (next < run->cases->count && !may_be_recursion(&outcomes[next]))
        next++;
    if (next == run->cases->count || variant->declared == VERDICT_TLE || !has_recursion(variant->unit.outline))
        return true;

    struct runner runner = {.toolchain = run->result->runner.toolchain, .limits = run->result->runner.limits};
    struct library plain;
    if (!variant_build(runner.toolchain, variant, BUILD_WITH_EVERY_CALL, &plain))
        return false;
    runner.library = plain.path;
    runner.limits.time_ms = OVERFLOW_WITHIN_MS;
    runner.limits.fills = false;

    bool sound = true;
    for (size_t tried = 0; plain.path && next < run->cases->count && tried < TIMEOUTS_MAX; next++) {
        if (!may_be_recursion(&outcomes[next]))
            continue;
        struct outcome again;
        sound = runner_run_one(&runner, &run->inputs[next], &again, &variant->arena, &variant->errors);
        if (!again.details || !again.details->overflowed_stack)
            break;
        outcomes[next] = again;
        tried++;
    }
    runner_stop(&runner);
    return sound;
}

static bool run_everything(struct run *run) {
    struct variant_result *result = run->result;
    result->runner.library = run->variant->library.path;
    result->runner.variant = run->variant;
    result->outcomes = ARENA_NEW(&run->variant->arena, struct outcome, run->cases->count);

    /* What a stub returns is whatever a register held, so it may be right by chance. */
    if (!run->cases->count || variant_is_stub(run->variant))
        return load_only(run);
    if (shares_all_pass(run->problem, run->inputs, result, run->options))
        return true;

    if (!run_cases(run, 0, run->cases->count, result->outcomes))
        return false;
    if (result->outcomes[0].verdict == VERDICT_CE) {
        fail_to_link(run->variant, &result->outcomes[0]);
        return true;
    }
    if (!retry_alone(run))
        return false;
    return unmask_recursion(run);
}

static void count_outcome(struct variant_result *result, size_t index) {
    const struct outcome *outcome = &result->outcomes[index];
    if (outcome->verdict == VERDICT_AC)
        result->passed++;
    else if (outcome->verdict == VERDICT_SKIPPED)
        result->skipped++;
    else if (outcome->verdict == VERDICT_UNCHECKED)
        result->unchecked++;

    if (outcome->time_ns > result->slowest_ns) {
        result->slowest_ns = outcome->time_ns;
        result->slowest_case = index;
    }
    if (outcome->memory_bytes > result->peak_memory_bytes)
        result->peak_memory_bytes = outcome->memory_bytes;

    if (!verdict_is_failure(outcome->verdict))
        return;
    if (!result->failed) {
        result->verdict = outcome->verdict;
        result->message = outcome_message(outcome);
    }
    result->failed++;
    if (outcome->verdict != result->declared)
        result->is_as_expected = false;
}

static void sum_up(const struct run *run) {
    struct variant_result *result = run->result;
    if (run->variant->failure) {
        result->verdict = VERDICT_CE;
        result->message = run->variant->failure;
        result->outcomes = NULL;
        result->skipped = run->cases->count;
        result->is_as_expected = result->declared == VERDICT_CE;
        return;
    }

    if (run->cases->count && variant_is_stub(run->variant)) {
        result->verdict = VERDICT_NOT_STARTED;
        return;
    }

    result->is_as_expected = true;
    for (size_t i = 0; i < run->cases->count; i++)
        count_outcome(result, i);
    if (result->failed)
        return;

    if (!result->passed) {
        result->verdict = VERDICT_UNTESTED;
        result->message = result->unchecked ? "no answer to check against" : "no case; add one with `cjudge add`";
        return;
    }

    /* Limits depend on the machine, and a few chosen cases need not include the one that fails. */
    result->verdict = VERDICT_AC;
    if (verdict_is_defect(result->declared) && !run->is_partial) {
        result->is_as_expected = false;
        result->message = arena_printf(&run->variant->arena, SETTINGS_FILE " expects %s, but every case passes",
                                       verdict_name(result->declared));
    }
}

void variant_run(const struct problem_result *problem, const struct value *inputs, struct variant_result *result,
                 const struct judge_options *options) {
    struct variant *variant = result->variant;
    struct run run = {.problem = problem,
                      .result = result,
                      .variant = variant,
                      .cases = &problem->binding.cases,
                      .inputs = inputs,
                      .is_partial = problem->is_partial,
                      .options = options,
                      .checker = problem->checker};
    *result = (struct variant_result){
        .variant = variant, .declared = variant->declared, .message = "", .runner = result->runner};

    bool sound = variant_compile(result->runner.toolchain, variant);
    if (sound && !variant->failure)
        sound = run_everything(&run);

    runner_stop(&result->runner);
    checker_stop(&run.checker);
    driver_advice_add(&problem->binding.problem, variant);
    if (sound)
        sum_up(&run);
}

#include "verdict/variant_run.h"

#include "base/text.h"

#include <string.h>

enum { TIMEOUTS_MAX = 3, RETRIED_ALONE = 3, STATE_NAMES_LISTED = 3, OVERFLOW_WITHIN_MS = 800 };

struct run {
    const struct problem_result *problem;
    struct variant_result *result;
    struct variant *variant;
    const case_list *cases;
    struct checker checker;
};

static bool run_some(struct run *run, const struct test_case *cases, size_t count, struct outcome *outcomes,
                     size_t *done) {
    struct variant *variant = run->variant;
    return runner_run(&run->result->runner, cases, count, outcomes, done, &variant->arena, &variant->errors) &&
           answer_check(&run->checker, cases, *done, outcomes, &variant->arena, &variant->errors);
}

static void fail_to_link(struct variant *variant, const struct outcome *outcome) {
    const char *name = outcome->details->missing_symbol, *message = outcome_message(outcome), *file = variant->path;
    size_t line = 1;
    bool found = false;
    VEC_EACH (function, &variant->unit.outline->functions) {
        for (const struct token *token = function->body; !found && token < function->end; token++) {
            found = text_equal(token->text, name);
            file = found ? token->file : file;
            line = found ? token->line : line;
        }
    }
    variant->failure = arena_printf(&variant->arena, "%s:%zu:1: error: %s%s%s", file, line, message,
                                    *variant->library.log ? "\n" : "", variant->library.log);
}

static bool run_all(struct run *run, const struct judge_options *options) {
    struct outcome *outcomes = run->result->outcomes;
    size_t timeouts = 0, crashes = 0, done;
    for (size_t next = 0;
         next < run->cases->count && (options->keep_going || (timeouts < TIMEOUTS_MAX && crashes < CRASHES_MAX));
         next += done) {
        if (!run_some(run, &run->cases->items[next], run->cases->count - next, &outcomes[next], &done))
            return false;
        const struct outcome *last = &outcomes[next + done - 1];
        if (last->verdict == VERDICT_CE) {
            fail_to_link(run->variant, last);
            return true;
        }
        timeouts += last->verdict == VERDICT_TLE;
        crashes += last->verdict == VERDICT_RE || last->verdict == VERDICT_MLE || last->verdict == VERDICT_OLE;
        if (options->on_progress)
            options->on_progress(done);
    }
    return true;
}

/* A missing symbol shows only when the library is loaded, so a variant with no case is loaded all the same. */
static bool load_only(struct run *run) {
    struct variant *variant = run->variant;
    struct outcome outcome;
    bool sound = runner_load(&run->result->runner, &outcome, &variant->arena, &variant->errors);
    if (sound && outcome.verdict == VERDICT_CE)
        fail_to_link(variant, &outcome);
    return sound;
}

static const char *explain_passing_alone(struct variant *variant) {
    const string_list *state = &variant->unit.outline->state;
    struct buf names = {0};
    for (size_t i = 0; i < state->count && i < STATE_NAMES_LISTED; i++)
        buf_join(&names, ", ", state->items[i]);
    const char *cause = state->count
                            ? arena_printf(&variant->arena, "reset them (%s) at the start of each call", names.data)
                            : "with none here, look for memory that is read before it is set";
    buf_release(&names);
    return arena_printf(&variant->arena,
                        "the case passes alone: globals and statics persist between cases, as on LeetCode; %s", cause);
}

/* Trying a timeout again costs as much again, so that is done only where there is state that could explain it. */
static bool retry_alone(struct run *run) {
    size_t tried = 0, done;
    for (size_t i = 0; i < run->cases->count && tried < RETRIED_ALONE; i++) {
        struct outcome *outcome = &run->result->outcomes[i], alone;
        if (!verdict_is_failure(outcome->verdict) || outcome->was_first ||
            (outcome->verdict == VERDICT_TLE && !run->variant->unit.outline->state.count))
            continue;
        tried += outcome->verdict == VERDICT_TLE ? RETRIED_ALONE : 1;
        runner_stop(&run->result->runner);
        if (!run_some(run, &run->cases->items[i], 1, &alone, &done))
            return false;
        outcome->details->passes_alone = !verdict_is_failure(alone.verdict);
        if (outcome->details->passes_alone)
            outcome->details->hint = explain_passing_alone(run->variant);
    }
    return true;
}

static bool has_recursion(const struct outline *outline) {
    VEC_EACH (function, &outline->functions)
        if (function_mentions(function, function->name))
            return true;
    return false;
}

/* The optimizer can turn endless recursion into an endless loop. Built without it, the real fault shows at once. */
static bool unmask_recursion(struct run *run) {
    struct variant *variant = run->variant;
    struct runner runner = {run->result->runner.toolchain, run->result->runner.limits};
    struct library plain = {0};
    bool sound = true;
    runner.limits.time_ms = OVERFLOW_WITHIN_MS;
    for (size_t i = 0, tried = 0, done; sound && i < run->cases->count && tried < TIMEOUTS_MAX; i++) {
        struct outcome *outcome = &run->result->outcomes[i], again = {0};
        if (outcome->verdict != VERDICT_TLE || run->result->declared == VERDICT_TLE || outcome->details->passes_alone)
            continue;
        if (tried++ == 0 && has_recursion(variant->unit.outline)) {
            sound = binding_build(&run->problem->binding, variant, BUILD_WITH_EVERY_CALL, &plain);
            variant->failure = NULL; /* it compiles as it is judged, which is what counts */
        }
        runner.library = plain.path;
        sound = sound && (!plain.path || runner_run(&runner, &run->cases->items[i], 1, &again, &done, &variant->arena,
                                                    &variant->errors));
        if (!again.details || !again.details->overflowed_stack)
            break;
        *outcome = again;
    }
    runner_stop(&runner);
    return sound;
}

static void count_outcomes(const struct run *run) {
    struct variant_result *result = run->result;
    result->is_as_expected = true;
    for (size_t i = 0; i < run->cases->count; i++) {
        enum verdict verdict = result->outcomes[i].verdict;
        if (verdict_is_failure(verdict) && result->failed++ == 0) {
            result->verdict = verdict;
            result->message = outcome_message(&result->outcomes[i]);
        }
        result->is_as_expected &= !verdict_is_failure(verdict) || verdict == result->declared;
        result->passed += verdict == VERDICT_AC;
        result->skipped += verdict == VERDICT_SKIPPED;
        result->unchecked += verdict == VERDICT_UNCHECKED;
    }
    if (!result->failed)
        result->verdict = result->passed ? VERDICT_AC : VERDICT_UNTESTED;
}

static void sum_up(const struct run *run) {
    struct variant_result *result = run->result;
    struct arena *arena = &run->variant->arena;
    enum verdict declared = result->declared;
    if (run->variant->failure) {
        result->verdict = VERDICT_CE;
        result->message = run->variant->failure;
        result->outcomes = NULL;
        result->skipped = run->cases->count;
        result->is_as_expected = declared == VERDICT_CE;
        return;
    }
    count_outcomes(run);
    /* Limits depend on the machine, and a few chosen cases need not include the one that fails. */
    bool must_fail = verdict_is_defect(declared) && !run->problem->is_partial;
    if (result->verdict == VERDICT_UNTESTED) {
        result->message = result->unchecked ? "no answer to check against" : "no case; add one with `cjudge add`";
    } else if (!result->failed && must_fail) {
        result->is_as_expected = false;
        result->message =
            arena_printf(arena, SETTINGS_FILE " expects %s, but every case passes", verdict_name(declared));
    }
}

void variant_run(const struct problem_result *problem, struct variant_result *result,
                 const struct judge_options *options) {
    const struct binding *binding = &problem->binding;
    struct variant *variant = result->variant;
    struct run run = {problem, result, variant, &binding->cases, problem->checker};
    *result = (struct variant_result){variant,
                                      .declared = settings_expected_verdict(&binding->problem.settings, variant->name),
                                      .message = "", .runner = result->runner};
    bool sound = variant->library.path || binding_build(binding, variant, BUILD_TO_JUDGE, &variant->library);
    if (sound && !variant->failure) {
        result->runner.library = variant->library.path;
        result->outcomes = ARENA_NEW(&variant->arena, struct outcome, run.cases->count);
        sound = run.cases->count
                    ? run_all(&run, options) && (variant->failure || (retry_alone(&run) && unmask_recursion(&run)))
                    : load_only(&run);
    }
    runner_stop(&result->runner);
    checker_stop(&run.checker);
    if (sound)
        sum_up(&run);
}

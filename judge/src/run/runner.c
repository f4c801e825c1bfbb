#include "run/runner.h"

#include "bind/validate.h"
#include "compile/elf.h"
#include "run/batch.h"
#include "run/diagnose.h"

/* Once a second try is likely to be needed, an input gets this fraction of the time limit for its first. */
enum { IMPATIENCE = 4 };

struct loop {
    struct runner *runner;
    const struct run_job *job;
    size_t timeouts, crashes;
    bool cannot_load;
    size_t wanted_end;    /* the policy has been asked about the inputs before this one, and wants them */
    size_t process_start; /* the first input that the runner's present worker ran */

    /* The worker without the fills, and the first input that it has not seen. */
    struct session unfilled;
    size_t unfilled_next;
    bool is_impatient;
};

struct runner runner_for_variant(struct toolchain *toolchain, struct variant *variant, struct limits limits) {
    return (struct runner){
        .toolchain = toolchain, .limits = limits, .library = variant->library.path, .variant = variant};
}

bool runner_warm_up(struct runner *runner, struct errors *errors) {
    if (runner->session.channel)
        return true;
    return session_start(&runner->session, runner->toolchain, ROLE_RUN, runner->limits, errors);
}

void runner_stop(struct runner *runner) {
    session_end(&runner->session);
}

bool runner_keeps_state(struct runner *runner) {
    if (runner->state == STATE_UNKNOWN)
        runner->state = elf_keeps_state(runner->library) ? STATE_KEPT : STATE_NONE;
    return runner->state == STATE_KEPT;
}

static bool run_batch(const struct loop *loop, struct session *session, struct batch *batch) {
    const struct run_job *job = loop->job;
    if (!batch_run(session, batch, &loop->runner->printed_bytes, job->arena, job->errors))
        return false;

    size_t first = (size_t)(batch->inputs - job->inputs);
    if (!job->policy.check)
        return true;
    return job->policy.check(job->policy.context, first, batch->done, batch->outcomes);
}

static bool run_unfilled(struct loop *loop, size_t index, struct outcome *outcome) {
    const struct runner *runner = loop->runner;
    struct limits limits = runner->limits;
    limits.fills = false;
    if (!loop->unfilled.channel &&
        !session_start(&loop->unfilled, runner->toolchain, ROLE_RUN, limits, loop->job->errors))
        return false;

    struct batch batch = {
        .library = runner->unfilled.path, .inputs = &loop->job->inputs[index], .count = 1, .outcomes = outcome};
    loop->unfilled_next = index + 1;
    return run_batch(loop, &loop->unfilled, &batch);
}

/* Gives the unfilled worker the inputs up to `end` that it has missed, so that its globals are as they would be. A
 * failure that only it shows is a real one: it is the worker that has seen every input. */
static bool catch_up(struct loop *loop, size_t end) {
    for (size_t i = loop->unfilled.channel ? loop->unfilled_next : loop->process_start; i < end; i++) {
        struct outcome *first_try = &loop->job->outcomes[i];
        struct outcome again;
        if (first_try->verdict == VERDICT_SKIPPED || verdict_is_failure(first_try->verdict))
            continue;
        if (!run_unfilled(loop, i, &again))
            return false;
        if (verdict_is_failure(again.verdict))
            *first_try = again;
    }
    return true;
}

static bool shares_state(const struct loop *loop) {
    return !loop->job->policy.each_alone && runner_keeps_state(loop->runner);
}

static bool gives_second_tries(const struct runner *runner) {
    return runner->variant && !runner->limits.steps && !runner->limits.tries_once && runner->limits.fills;
}

static bool may_be_due_to_fills(const struct runner *runner, const struct outcome *outcome) {
    bool overflowed_stack = outcome->details && outcome->details->overflowed_stack;
    return gives_second_tries(runner) && (outcome_hit_limit(outcome) || overflowed_stack);
}

static bool build_unfilled(struct runner *runner) {
    return runner->unfilled.log ||
           variant_build(runner->toolchain, runner->variant, BUILD_WITHOUT_FILLS, &runner->unfilled);
}

static bool retry_without_fills(struct loop *loop, size_t index) {
    struct runner *runner = loop->runner;
    if (!build_unfilled(runner))
        return false;
    if (!runner->unfilled.path)
        return true;

    loop->is_impatient = true;
    if (!shares_state(loop))
        session_end(&loop->unfilled);
    else if (!catch_up(loop, index))
        return false;
    return run_unfilled(loop, index, &loop->job->outcomes[index]);
}

static bool is_wanted(const struct loop *loop, size_t index) {
    const struct run_policy *policy = &loop->job->policy;
    return !policy->wants || policy->wants(policy->context, index);
}

static bool can_hold(const struct loop *loop, size_t index) {
    const struct variant *variant = loop->runner->variant;
    if (!variant || !variant->is_narrower)
        return true;
    return validate_for_variant(&loop->job->inputs[index], NULL, &variant->interface, NULL);
}

/* How many inputs from `first` on can go to the worker together. */
static size_t count_stretch(struct loop *loop, size_t first) {
    if (loop->wanted_end < first)
        loop->wanted_end = first;
    while (loop->wanted_end < loop->job->count && is_wanted(loop, loop->wanted_end) && can_hold(loop, loop->wanted_end))
        loop->wanted_end++;
    return loop->wanted_end - first;
}

/* Sets `done` to how many of the inputs from `first` on it has dealt with. */
static bool run_stretch(struct loop *loop, size_t first, size_t *done) {
    struct runner *runner = loop->runner;
    const struct run_job *job = loop->job;
    struct batch batch = {.library = runner->library,
                          .inputs = &job->inputs[first],
                          .count = count_stretch(loop, first),
                          .outcomes = &job->outcomes[first]};
    if (!batch.count) {
        if (is_wanted(loop, first))
            outcome_fail(batch.outcomes, VERDICT_RE, "its parameters cannot hold this input", job->arena);
        *done = 1;
        return true;
    }

    if (job->policy.each_alone && runner_keeps_state(runner)) {
        batch.count = 1;
        if (runner->session.batches)
            runner_stop(runner);
    }
    if (!runner_warm_up(runner, job->errors))
        return false;
    if (!runner->session.batches)
        loop->process_start = first;

    runner->session.limits.time_ms = runner->limits.time_ms / (loop->is_impatient ? IMPATIENCE : 1);
    runner->session.limits.steps = runner->limits.steps;
    if (!run_batch(loop, &runner->session, &batch))
        return false;

    *done = batch.done;
    size_t last = first + batch.done - 1;
    if (may_be_due_to_fills(runner, &job->outcomes[last]))
        return retry_without_fills(loop, last);
    return true;
}

static void count_failure(struct loop *loop, enum verdict verdict) {
    if (verdict == VERDICT_CE)
        loop->cannot_load = true;
    else if (verdict == VERDICT_TLE)
        loop->timeouts++;
    else if (verdict == VERDICT_RE || verdict == VERDICT_MLE || verdict == VERDICT_OLE)
        loop->crashes++;
}

static bool has_had_enough(const struct loop *loop) {
    const struct run_policy *policy = &loop->job->policy;
    return loop->cannot_load || (policy->timeouts_max && loop->timeouts >= policy->timeouts_max) ||
           (policy->crashes_max && loop->crashes >= policy->crashes_max);
}

static bool run_all(struct loop *loop) {
    const struct run_job *job = loop->job;
    size_t next = 0;
    while (next < job->count && !has_had_enough(loop)) {
        size_t done;
        if (!run_stretch(loop, next, &done))
            return false;
        if (job->policy.on_done)
            job->policy.on_done(job->policy.context, next, done, &job->outcomes[next]);

        next += done;
        enum verdict last = job->outcomes[next - 1].verdict;
        count_failure(loop, last);
        if (verdict_is_failure(last))
            loop->wanted_end = next; /* the policy may think again */
    }

    if (loop->unfilled.channel && shares_state(loop))
        return catch_up(loop, next);
    return true;
}

bool runner_run(struct runner *runner, const struct run_job *job) {
    struct loop loop = {.runner = runner, .job = job};
    if (job->policy.expects_timeouts && gives_second_tries(runner) && build_unfilled(runner))
        loop.is_impatient = runner->unfilled.path != NULL;

    bool sound = run_all(&loop);
    session_end(&loop.unfilled);
    return sound;
}

bool runner_run_one(struct runner *runner, const struct value *input, struct outcome *outcome, struct arena *arena,
                    struct errors *errors) {
    *outcome = (struct outcome){0};
    struct run_job job = {.inputs = input, .count = 1, .outcomes = outcome, .arena = arena, .errors = errors};
    return runner_run(runner, &job);
}

bool runner_load(struct runner *runner, struct outcome *outcome, struct arena *arena, struct errors *errors) {
    struct batch_result result;
    string_list libraries = {.items = &runner->library, .count = 1};
    *outcome = (struct outcome){0};

    bool sound = runner_warm_up(runner, errors) && session_run(&runner->session, &libraries, NULL, 0, &result, errors);
    if (sound && result.end != BATCH_FINISHED)
        sound = diagnose_failure(&runner->session, &result, runner->library, outcome, arena, errors);
    runner_stop(runner);
    return sound;
}

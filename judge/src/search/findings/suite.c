#include "search/findings/suite.h"

#include "base/clock.h"
#include "base/text.h"
#include "search/findings/findings.h"
#include "search/findings/limits.h"
#include "search/findings/scaling.h"

static const int64_t limit_ns = SUITE_LIMIT_MS * NS_PER_MS;

struct suite_time {
    int64_t total_ns, slowest_ns;
    size_t slowest; /* among the costliest inputs */
    size_t count;   /* of those that were run */
};

/* Stops as soon as the limit has been passed. */
static struct suite_time time_suite(struct search *search, const struct costliest *costliest, struct runner *runner) {
    struct suite_time time = {0};
    struct arena scratch = {0};
    size_t weight = 0;
    for (; time.count < costliest->count && time.total_ns <= limit_ns; time.count++) {
        if (time.count >= SUITE_INPUTS_MIN && weight >= SUITE_WEIGHT)
            break;

        struct outcome outcome;
        weight += value_weight(&costliest->runs[time.count].input);
        runner_run_one(runner, &costliest->runs[time.count].input, &outcome, &scratch, &search->binding->errors);
        time.total_ns += outcome.time_ns;
        if (outcome.time_ns > time.slowest_ns) {
            time.slowest_ns = outcome.time_ns;
            time.slowest = time.count;
        }
        arena_reset(&scratch);
    }
    arena_release(&scratch);
    return time;
}

/* The site does not fill fresh memory, and the fills can slow a right solution down. */
static struct suite_time time_without_fills(struct search *search, struct member *member) {
    struct library *unfilled = &member->ordinary.unfilled;
    if (member->ordinary.limits.fills && !unfilled->log)
        variant_build(search->binding->toolchain, member->variant, BUILD_WITHOUT_FILLS, unfilled);

    struct runner runner = limits_plain_runner(member);
    struct suite_time time = time_suite(search, &member->costliest, &runner);
    runner_stop(&runner);
    return time;
}

static struct finding *new_finding(struct search *search, const struct member *member, struct suite_time time) {
    struct arena *arena = &search->binding->arena;
    struct finding *finding = ARENA_NEW(arena, struct finding, 1);
    *finding = (struct finding){
        .kind = FINDING_SLOW_SUITE,
        .input = value_copy(&member->costliest.runs[time.slowest].input, arena),
        .outcomes = ARENA_NEW(arena, struct outcome, search->set.count),
    };
    finding->exponent = scaling_measure(search, member, &finding->input).exponent;

    const char *message = arena_printf(
        arena,
        "takes %s ms on this input, and %s ms on its %zu costliest together; the site's limit is for all tests "
        "together, and is taken to be %d ms for these",
        text_numeral((uint64_t)(time.slowest_ns / NS_PER_MS)).text,
        text_numeral((uint64_t)(time.total_ns / NS_PER_MS)).text, time.count, SUITE_LIMIT_MS);
    outcome_fail(&finding->outcome, VERDICT_TLE, message, arena);
    return finding;
}

/* The traced build is slower than the real one, so the costliest input is run again to be timed. It may fail only now.
 */
static int64_t time_costliest(struct search *search, struct member *member) {
    struct arena *arena = &search->binding->arena;
    struct run_request request = {
        .mode = RUN_ORDINARY, .inputs = &member->costliest.runs[0].input, .count = 1, .only = member};
    const struct trial *trial = variant_set_run(&search->set, &request, arena);
    if (!trial)
        return 0;

    findings_examine(search, trial, trial);
    return trial->sheet.outcomes[variant_set_index(&search->set, member)].time_ns;
}

void suite_judge(struct search *search, struct member *member) {
    struct variant_record *record = member->record;
    record->slowest_ns = time_costliest(search, member);

    /* Steps only roughly predict time, so the other inputs are allowed to be twice as slow. */
    bool may_be_too_slow = 2 * record->slowest_ns * SUITE_INPUTS > limit_ns;
    bool is_known_to_be_slow = record->finding && record->finding->outcome.verdict == VERDICT_TLE;
    if (!search->result->limits_suite || !may_be_too_slow || is_known_to_be_slow || !member->is_running)
        return;

    struct suite_time time = time_without_fills(search, member);
    record->suite_ns = time.total_ns;
    record->suite_inputs = time.count;
    record->slowest_ns = time.slowest_ns;
    record->costliest = member->costliest.runs[time.slowest].input;
    if (time.total_ns > limit_ns)
        findings_add(search, member, new_finding(search, member, time));
}

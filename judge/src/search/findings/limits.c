#include "search/findings/limits.h"

#include "base/clock.h"
#include "search/findings/confirm.h"
#include "search/findings/scaling.h"
#include "search/shrink/reduce.h"

#include <math.h>

enum { MARGIN = 3, MEMORY_TRIALS = 24, HANG_WEIGHT_MAX = 4096, HANG_TEST_WEIGHT_MAX = 256, HANG_TESTS_MAX = 6 };

/* Few loops take less than this for each step, so a size chosen by it is seldom too small. */
#define LEAST_NS_PER_STEP 0.5
/* The share of its steps that an input must keep when its values are simplified. */
#define STEPS_KEPT 0.9

struct margin_test {
    struct search *search;
    struct runner runner;
    enum verdict verdict;
};

static bool fails_by_the_margin(void *context, const struct value *input, struct arena *scratch) {
    struct margin_test *test = context;
    struct outcome outcome;
    runner_stop(&test->runner);
    runner_run_one(&test->runner, input, &outcome, scratch, &test->search->binding->errors);
    return outcome.verdict == test->verdict;
}

static bool take_if_it_fails(struct margin_test *test, const struct value *input, struct finding *finding) {
    struct arena *arena = &test->search->binding->arena;
    bool is_valid = false;
    input_source_is_valid(&test->search->input_source, input, &is_valid);
    if (!is_valid || value_equal(input, &finding->input) || !fails_by_the_margin(test, input, arena))
        return false;
    finding->input = *input;
    return true;
}

/* Steps stand in for time, and a fraction of the input for the whole, since a try at the real thing takes seconds. */
struct step_guide {
    struct search *search;
    const struct member *member;
    struct step_growth growth;
};

static bool takes_as_many_steps(void *context, const struct value *input, struct arena *scratch) {
    const struct step_guide *guide = context;
    const struct step_growth *growth = &guide->growth;
    struct value part;
    if (!thin_input(&guide->search->input_source.maker, input, growth->divisor, growth->thinning, &part, scratch))
        return false;

    struct run_request request = {
        .mode = RUN_TRACED,
        .inputs = &part,
        .only = guide->member,
        .step_limit = 1 + (uint64_t)(STEPS_KEPT * (double)growth->steps),
    };
    return variant_set_run_one(&guide->search->set, request, scratch).verdict == VERDICT_TLE;
}

/* Tries the input at the size that the growth of the steps points to, if that is much less. */
static bool take_thinned(struct margin_test *test, const struct value *input, struct step_growth growth,
                         struct finding *finding) {
    if (!(growth.exponent >= 1))
        return false;

    struct search *search = test->search;
    double wanted_steps = (double)test->runner.limits.time_ms * (double)NS_PER_MS / LEAST_NS_PER_STEP;
    double divisor = (double)growth.divisor / pow(wanted_steps / (double)growth.steps, 1 / growth.exponent);
    struct value smaller;
    if (divisor < 2 || !thin_input(&search->input_source.maker, input, (size_t)divisor, growth.thinning, &smaller,
                                   &search->binding->arena))
        return false;
    return take_if_it_fails(test, &smaller, finding);
}

/* Each try takes the whole margin, so there are few: the least input of a hang, and then simpler values, a smaller
 * size, or both. */
static void reduce_timeout(struct margin_test *test, struct member *member, struct finding *finding) {
    struct search *search = test->search;
    if (value_weight(&finding->input) <= HANG_WEIGHT_MAX) {
        struct shrunk least = reduce_to_hang(search, member, &finding->input);
        if (take_if_it_fails(test, &least.input, finding))
            return;
    }

    struct step_guide guide = {.search = search, .member = member};
    guide.growth = scaling_measure(search, member, &finding->input);
    finding->exponent = guide.growth.exponent;

    struct value simpler = finding->input;
    if (guide.growth.steps && reduce_to_patterns(search, &simpler, takes_as_many_steps, &guide)) {
        if (take_thinned(test, &simpler, guide.growth, finding))
            return;

        /* At its full size, the input that was found is not known to pass the limit by the whole margin either. */
        test->runner.limits.time_ms /= 2;
        if (take_if_it_fails(test, &simpler, finding))
            return;
        test->runner.limits.time_ms *= 2;
    }
    take_thinned(test, &finding->input, guide.growth, finding);
}

struct runner limits_plain_runner(const struct member *member) {
    const struct runner *ordinary = &member->ordinary;
    struct runner runner = {.toolchain = ordinary->toolchain, .limits = ordinary->limits, .library = ordinary->library};
    if (ordinary->unfilled.path) {
        runner.library = ordinary->unfilled.path;
        runner.limits.fills = false;
    }
    return runner;
}

static void reduce(struct search *search, struct member *member, struct finding *finding) {
    struct margin_test test = {
        .search = search, .runner = limits_plain_runner(member), .verdict = finding->outcome.verdict};
    if (test.verdict == VERDICT_TLE) {
        test.runner.limits.time_ms *= MARGIN;
        reduce_timeout(&test, member, finding);
    } else {
        test.runner.limits.memory_bytes *= MARGIN;
        finding->input = reduce_failure(search, &finding->input, fails_by_the_margin, &test, MEMORY_TRIALS).input;
    }
    runner_stop(&test.runner);
}

/* The limit has been hit on the ordinary build, and that takes too long to do again. */
struct finding *limits_take_finding(struct search *search, struct member *member, const struct trial *trial) {
    struct arena *arena = &search->binding->arena;
    size_t variant = variant_set_index(&search->set, member);
    if (trial->stored)
        return confirmation_finding(search, &(struct confirmation){.trial = trial, .source = trial->stored}, member);

    const struct outcome *outcome = &trial->sheet.outcomes[variant];
    struct finding *finding = ARENA_NEW(arena, struct finding, 1);
    *finding = (struct finding){
        .kind = trial_fault(trial, variant), .input = value_copy(trial->sheet.input, arena), .exponent = NAN};
    outcome_fail(&finding->outcome, outcome->verdict, arena_string(arena, outcome_message(outcome)), arena);
    finding->outcome.details->sort = arena_string(arena, outcome_sort(outcome));
    if (outcome->verdict != member->variant->declared)
        reduce(search, member, finding);

    struct trial answered = variant_set_new_trial(&search->set, &finding->input, arena);
    if (member->variant != search->request.reference->variant &&
        !consult_in_earnest(&search->consultation, &answered, arena))
        return NULL;
    if (answered.is_dropped && value_equal(&finding->input, trial->sheet.input))
        return NULL;
    if (answered.is_dropped)
        finding->input = value_copy(trial->sheet.input, arena);
    finding->expected = answered.sheet.expected;
    finding->outcomes = answered.sheet.outcomes;
    return finding;
}

static bool is_worth_a_hang_test(const struct search *search, const struct member *member, const struct trial *trial) {
    if (search->input_source.mode == SOURCE_NONE || trial->weight > HANG_TEST_WEIGHT_MAX)
        return false;
    if (!member->hang_tests)
        return true;
    return member->hang_tests < HANG_TESTS_MAX &&
           extent_is_less(extent_of(trial->sheet.input), member->least_hang_test);
}

struct finding *limits_test_for_hang(struct search *search, struct member *member, const struct trial *trial) {
    if (!is_worth_a_hang_test(search, member, trial))
        return NULL;

    struct shrunk least = reduce_to_hang(search, member, trial->sheet.input);
    member->hang_tests++;
    member->least_hang_test = extent_of(&least.input);
    if (!least.is_smallest && member->least_hang_test.items > TUPLE_MAX)
        return NULL;

    struct confirmation confirmation = {
        .trial = confirm_run(search, &least.input, NULL, &search->binding->arena),
        .source = trial->stored,
        .is_smallest = least.is_smallest,
    };
    if (!confirmation.trial || confirmation.trial->is_dropped ||
        trial_fault(confirmation.trial, variant_set_index(&search->set, member)) != FINDING_TIMEOUT)
        return NULL;

    struct finding *finding = confirmation_finding(search, &confirmation, member);
    finding->kind = FINDING_HANG;
    return finding;
}

#include "stress/limit_findings.h"

#include "base/clock.h"
#include "search/scaling.h"
#include "search/shrink/reduce.h"

#include <math.h>

enum { MARGIN = 3, MEMORY_TRIALS = 24, HANG_WEIGHT_MAX = 4096 };

/* Few loops take less than this for each step, so a size chosen by it is seldom too small. */
#define LEAST_NS_PER_STEP 0.5

struct margin_test {
    struct search *search;
    struct runner runner;
    enum verdict verdict;
};

static bool fails_by_the_margin(void *context, const struct value *input, struct arena *scratch) {
    struct margin_test *test = context;
    struct outcome outcome;
    runner_stop(&test->runner);
    if (!runner_run_one(&test->runner, input, &outcome, scratch, &test->search->set.binding->errors))
        test->search->has_failed = true;
    return outcome.verdict == test->verdict;
}

static bool take_if_it_fails(struct margin_test *test, const struct value *input, struct finding *finding) {
    struct arena *arena = &test->search->set.binding->arena;
    bool is_valid = false;
    test->search->has_failed |= !supply_is_valid(&test->search->supply, input, &is_valid);
    if (!is_valid || value_equal(input, &finding->input) || !fails_by_the_margin(test, input, arena))
        return false;
    finding->input = *input;
    return true;
}

/* Each try takes the whole margin, so there are only two: the least input of a hang, and the size that the growth of
 * the steps points to. */
static void reduce_timeout(struct margin_test *test, struct member *member, struct finding *finding) {
    struct search *search = test->search;
    if (value_weight(&finding->input) <= HANG_WEIGHT_MAX) {
        struct shrunk least = reduce_to_hang(search, member, &finding->input);
        if (take_if_it_fails(test, &least.input, finding))
            return;
    }

    struct step_growth growth = scaling_measure(search, member, &finding->input);
    finding->exponent = growth.exponent;
    if (!(growth.exponent >= 1))
        return;

    double wanted_steps = (double)test->runner.limits.time_ms * (double)NS_PER_MS / LEAST_NS_PER_STEP;
    double divisor = (double)growth.divisor / pow(wanted_steps / (double)growth.steps, 1 / growth.exponent);
    struct value smaller;
    if (divisor >= 2 && thin_input(&search->supply.drawer, &finding->input, (size_t)divisor, growth.thinning, &smaller,
                                   &search->set.binding->arena))
        take_if_it_fails(test, &smaller, finding);
}

void limit_findings_reduce(struct search *search, struct member *member, struct finding *finding) {
    struct margin_test test = {.search = search, .verdict = finding->outcome.verdict};
    test.runner = (struct runner){.toolchain = member->ordinary.toolchain,
                                  .limits = member->ordinary.limits,
                                  .library = member->ordinary.library};
    if (member->ordinary.unfilled.path) {
        test.runner.library = member->ordinary.unfilled.path;
        test.runner.limits.fills = false;
    }

    if (test.verdict == VERDICT_TLE) {
        test.runner.limits.time_ms *= MARGIN;
        reduce_timeout(&test, member, finding);
    } else {
        test.runner.limits.memory_bytes *= MARGIN;
        finding->input = reduce_failure(search, &finding->input, fails_by_the_margin, &test, MEMORY_TRIALS).input;
    }
    runner_stop(&test.runner);
}

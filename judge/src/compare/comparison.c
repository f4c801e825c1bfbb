#include "compare/comparison.h"

void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct compare_options *options,
                    struct comparison *comparison) {
    struct problem_result *judged = &comparison->judged;
    struct binding *binding = &judged->binding;
    *comparison = (struct comparison){.agreement.seed = options->seed};
    judge_problem(toolchain, selected, &options->judge, judged);
    if (!judged->variants.count)
        return;
    struct limits limits = judge_limits(binding, &options->judge);
    field_open(&comparison->field, judged, limits);
    if (binding->has_interface &&
        supply_open(&comparison->supply, binding, &judged->checker, limits, options->seed, options->count) &&
        agreement_check(comparison, options) && !options->no_timing)
        timing_measure(comparison, options);
    if (!binding->has_interface && !judged->variants.items->variant->failure)
        errors_add(&binding->errors, "%s: cannot tell which function to compare", binding->problem.name);
    supply_close(&comparison->supply);
    field_stop(&comparison->field);
    checker_stop(&judged->checker);
}

/* Being too slow for a stored case is no failure here, as it is none for a generated input. */
enum exit_status comparison_status(const struct comparison *comparison) {
    if (errors_any(&comparison->judged.binding.errors))
        return EXIT_NOT_JUDGED;
    bool failed = comparison->agreement.counterexample;
    VEC_EACH (result, &comparison->judged.variants) {
        const struct contender *contender = field_contender(&comparison->field, result->variant);
        failed |= contender->fault && (contender->is_running || !result->is_as_expected);
    }
    return failed ? EXIT_FAILED : EXIT_AS_EXPECTED;
}

void comparison_release(struct comparison *comparison) {
    judge_release(&comparison->judged);
    *comparison = (struct comparison){0};
}

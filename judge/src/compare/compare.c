#include "compare/compare.h"

#include "compare/agreement.h"
#include "compare/timing.h"

/* A variant that is meant to fail takes part only if it is asked for by name. */
static void enter_variants(struct comparison *comparison) {
    struct binding *binding = &comparison->judged.binding;
    bool are_all_selected = binding_selected_count(binding) == binding->variants.count;
    for (size_t i = 0; i < binding->variants.count; i++) {
        const struct variant *variant = &binding->variants.items[i];
        struct standing standing = {.member = &comparison->search.set.members[i], .variant = variant};
        if (verdict_is_defect(variant->declared) && are_all_selected)
            standing.fault = "is meant to fail";
        else if (variant->failure)
            standing.fault = "does not compile";

        standing.is_compared = variant->is_selected && !standing.fault;
        standing.member->is_running = standing.is_compared;
        VEC_PUSH(&binding->arena, &comparison->standings, standing);
    }
}

void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct compare_options *options,
                    struct comparison *comparison) {
    struct problem_result *judged = &comparison->judged;
    struct binding *binding = &judged->binding;
    *comparison = (struct comparison){.agreement.seed = options->search.seed};
    judge_problem(toolchain, selected, &options->judge, judged);
    if (!judged->variants.count)
        return;

    bool is_open = search_open(&comparison->search, judged, judge_limits(binding, &options->judge), &options->search);
    enter_variants(comparison);
    if (is_open && agreement_check(comparison, options) && !options->no_timing)
        timing_measure(comparison, options);
    if (!binding->has_interface && !judged->variants.items->variant->failure)
        errors_add(&binding->errors, "%s: cannot tell which function to compare", binding->problem.name);
    search_stop(&comparison->search);
}

/* Being too slow for a stored case is no failure here, as it is none for a generated input. */
enum exit_status comparison_status(const struct comparison *comparison) {
    if (errors_any(&comparison->judged.binding.errors))
        return EXIT_NOT_JUDGED;
    if (comparison->agreement.counterexample)
        return EXIT_FAILED;

    VEC_EACH (result, &comparison->judged.variants) {
        const struct standing *standing = comparison_standing(comparison, result->variant);
        if (standing->fault && (standing->is_compared || !result->is_as_expected))
            return EXIT_FAILED;
    }
    return EXIT_AS_EXPECTED;
}

void comparison_release(struct comparison *comparison) {
    search_release(&comparison->search);
    judge_release(&comparison->judged);
    *comparison = (struct comparison){0};
}

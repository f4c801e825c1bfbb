#include "compare/compare.h"

#include "compare/agreement.h"
#include "compare/timing.h"

/* A variant that is meant to fail takes part only if it is asked for by name. */
static void enter_variants(struct comparison *comparison) {
    struct binding *binding = &comparison->problem.judged.binding;
    bool are_all_selected = binding_selected_count(binding) == binding->variants.count;
    VEC_EACH (judged, &comparison->problem.judged.variants)
        if (judged->verdict == VERDICT_CE && !judged->variant->failure)
            judged->variant->failure = judged->message;

    for (size_t i = 0; i < binding->variants.count; i++) {
        struct variant *variant = &binding->variants.items[i];
        struct standing standing = {.variant = variant, .record = &comparison->problem.search.records[i]};
        if (verdict_is_defect(variant->declared) && are_all_selected)
            standing.fault = "is meant to fail";
        else if (variant->failure)
            standing.fault = "does not compile";
        else if (variant_is_stub(variant))
            standing.fault = "is not started";

        standing.is_compared = variant->is_selected && !standing.fault;
        VEC_PUSH(&binding->arena, &comparison->standings, standing);
    }
}

void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
                    bool wants_timing, struct comparison *comparison) {
    *comparison = (struct comparison){0};
    bool is_open = search_open_problem(toolchain, selected, options, &comparison->problem);
    if (!comparison->problem.judged.variants.count)
        return;

    enter_variants(comparison);
    if (!is_open || !comparison->problem.judged.binding.has_interface)
        return;
    if (agreement_check(comparison, options, wants_timing) && wants_timing)
        timing_measure(comparison);
}

/* Being too slow for a stored case is no failure here, as it is none for a generated input. */
enum exit_status comparison_status(const struct comparison *comparison) {
    if (errors_any(&comparison->problem.judged.binding.errors))
        return EXIT_NOT_JUDGED;
    if (comparison->problem.search.first)
        return EXIT_FAILED;

    VEC_EACH (result, &comparison->problem.judged.variants) {
        const struct standing *standing = comparison_standing(comparison, result->variant);
        if (standing->fault && (standing->is_compared || !result->is_as_expected))
            return EXIT_FAILED;
    }
    return EXIT_AS_EXPECTED;
}

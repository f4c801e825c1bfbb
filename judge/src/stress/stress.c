#include "stress/stress.h"

#include "base/text.h"
#include "stress/findings.h"
#include "stress/unreached.h"

#include <math.h>

static bool is_settled(const struct stressed_variant *variant) {
    const struct finding *finding = variant->finding;
    if (!finding)
        return false;
    return !finding->is_conditional && !(finding->is_declared && outcome_hit_limit(&finding->outcome));
}

static bool is_reference(const struct stress *stress, const struct member *member) {
    return (size_t)(member - stress->search.set.members) == binding_reference(&stress->judged.binding);
}

static bool is_satisfied(void *context) {
    const struct stress *stress = context;
    VEC_EACH (variant, &stress->variants)
        if (variant->member->is_running && !is_settled(variant))
            return false;
    return true;
}

/* A variant that has failed leaves the search, unless the others' answers are held against its own. */
static bool examine(void *context, const struct trial *trials, size_t count) {
    struct stress *stress = context;
    VEC_EACH (variant, &stress->variants) {
        for (size_t i = 0; i < count && variant->member->is_running && !is_settled(variant); i++)
            findings_examine(stress, variant, trials, &trials[i]);
        if (is_settled(variant) && !is_reference(stress, variant->member))
            variant->member->is_running = false;
    }
    return !stress->search.has_failed;
}

/* A failure that `expect` declares gives way to any other. */
static void take_stored_failure(struct stress *stress, struct stressed_variant *variant) {
    struct binding *binding = &stress->judged.binding;
    const struct variant_result *result = variant->on_stored_cases;
    for (size_t i = 0; result->outcomes && i < binding->cases.count; i++) {
        const struct test_case *stored = &binding->cases.items[i];
        if (!verdict_is_failure(result->outcomes[i].verdict) || (variant->finding && !variant->finding->is_declared))
            continue;

        variant->member->has_hit_limit |= outcome_hit_limit(&result->outcomes[i]);
        variant->finding = ARENA_NEW(&binding->arena, struct finding, 1);
        *variant->finding = (struct finding){
            .input = stored->input,
            .outcome = result->outcomes[i],
            .expected = stored->answers.count ? stored->answers.items : NULL,
            .stored = stored,
            .exponent = NAN,
            .is_declared = result->outcomes[i].verdict == result->declared,
        };
    }
}

/* A reference that was not asked for only gives answers, and not even those if it fails a stored case. */
static bool enter_variants(struct stress *stress, const string_list *asked_for) {
    struct binding *binding = &stress->judged.binding;
    struct variant_set *set = &stress->search.set;
    VEC_EACH (result, &stress->judged.variants) {
        struct variant *judged = result->variant;
        struct stressed_variant variant = {.member = &set->members[variant_set_index(set, judged)],
                                           .on_stored_cases = result};
        if (!variant_compile(binding->toolchain, judged))
            return binding_gather_errors(binding);

        take_stored_failure(stress, &variant);
        variant.member->is_running = !judged->failure && result->verdict != VERDICT_CE && !is_settled(&variant);
        if (asked_for->count && is_reference(stress, variant.member))
            judged->is_selected = text_in(judged->label, asked_for->items, asked_for->count) ||
                                  text_in(judged->name, asked_for->items, asked_for->count);
        if (judged->is_selected)
            VEC_PUSH(&binding->arena, &stress->variants, variant);
    }
    return true;
}

/* The traced build is slower than the real one, so the costliest input is run again to be timed. It may fail only now.
 */
static void sum_up(struct stress *stress, struct stressed_variant *variant) {
    struct member *member = variant->member;
    struct arena *arena = &stress->judged.binding.arena;
    variant->was_searched = member->feedback != NULL;
    if (!variant->was_searched || is_settled(variant) || member->record.costliest.kind == VALUE_NULL)
        return;

    struct run_request request = {
        .mode = RUN_ORDINARY, .inputs = &member->record.costliest, .count = 1, .only = member};
    struct trial *trial = variant_set_run(&stress->search.set, &request, arena);
    if (!trial)
        return;
    variant->slowest_ns = trial->outcomes[member - stress->search.set.members].time_ns;
    findings_examine(stress, variant, trial, trial);
    variant->knows_unreached = unreached_lines(member, &variant->unreached, arena);
}

void stress_run(struct toolchain *toolchain, const struct selected *selected, const struct stress_options *options,
                struct stress *stress) {
    struct binding *binding = &stress->judged.binding;
    *stress = (struct stress){0};
    struct judge_options judging = options->judge;
    judging.needs_reference = true;
    judge_problem(toolchain, selected, &judging, &stress->judged);
    if (!stress->judged.variants.count)
        return;

    stress->limits = judge_limits(binding, &options->judge);
    bool is_open = search_open(&stress->search, &stress->judged, stress->limits, &options->search);
    stress->search.client = (struct search_client){.examine = examine, .is_satisfied = is_satisfied, .context = stress};
    if (!binding->has_interface && !stress->judged.variants.items->variant->failure)
        errors_add(&binding->errors, "%s: cannot tell which function to stress", binding->problem.name);
    else if (is_open && stress->search.supply.mode == SUPPLY_NONE)
        binding_refuse_unconstrained(binding);

    if (!errors_any(&binding->errors) && enter_variants(stress, &selected->variants) && is_open &&
        search_prepare(&stress->search) && search_run(&stress->search)) {
        VEC_EACH (variant, &stress->variants)
            sum_up(stress, variant);
    }
    search_stop(&stress->search);
}

bool stress_has_failed(const struct stressed_variant *variant) {
    if (variant->finding)
        return !variant->finding->is_declared;
    const struct variant_result *result = variant->on_stored_cases;
    return (result->verdict == VERDICT_CE || result->variant->failure) && result->declared != VERDICT_CE;
}

bool stress_checks_answers(const struct stress *stress, const struct stressed_variant *variant) {
    const struct binding *binding = &stress->judged.binding;
    size_t reference = binding_reference(binding);
    if (binding->has_check)
        return true;
    return reference != NO_REFERENCE && !is_reference(stress, variant->member) &&
           stress->search.set.members[reference].record.answered > 0;
}

enum exit_status stress_status(const struct stress *stress) {
    if (errors_any(&stress->judged.binding.errors))
        return EXIT_NOT_JUDGED;
    VEC_EACH (variant, &stress->variants)
        if (stress_has_failed(variant))
            return EXIT_FAILED;
    return EXIT_AS_EXPECTED;
}

void stress_release(struct stress *stress) {
    search_release(&stress->search);
    judge_release(&stress->judged);
    *stress = (struct stress){0};
}

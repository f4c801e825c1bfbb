#include "stress/stress.h"

#include "stress/site_rules.h"

/* A reference that hangs on nearly everything still answers a few inputs. */
enum { CHECKED_ANSWERS_MIN = 100 };

static struct stressed_variant check_source(struct binding *binding, const struct variant_result *judged) {
    struct variant *variant = judged->variant;
    struct stressed_variant stressed = {.variant = variant};
    if (!variant_compile(binding->toolchain, variant)) {
        binding_gather_errors(binding);
    } else if (variant->failure) {
        stressed.compile_error = variant->failure;
    } else if (judged->verdict == VERDICT_CE) {
        stressed.compile_error = judged->message;
    } else if (variant_is_stub(variant)) {
        stressed.is_stub = true;
    } else {
        stressed.compile_error = site_find_refusal(&binding->problem, variant, &binding->arena);
        stressed.scaffolding = site_find_scaffolding(variant, &binding->arena);
    }
    return stressed;
}

/* The reference is nobody's submission, unless it is alone or has been asked for by name. */
static const bool *choose_candidates(struct stress *stress, const struct selected *selected) {
    struct problem_result *judged = &stress->problem.judged;
    struct binding *binding = &judged->binding;
    bool *candidates = ARENA_NEW(&binding->arena, bool, binding->variants.count);
    VEC_EACH (result, &judged->variants) {
        struct stressed_variant stressed = check_source(binding, result);
        bool is_reference = result->variant == stress->problem.reference.variant;
        if (is_reference && !selected->variants.count && judged->variants.count > 1)
            stressed = (struct stressed_variant){.variant = result->variant, .only_serves = true};

        bool can_run = !stressed.compile_error && !stressed.is_stub;
        candidates[binding_variant_index(binding, result->variant)] = can_run && !stressed.only_serves;
        VEC_PUSH(&binding->arena, &stress->variants, stressed);
    }
    return candidates;
}

/* Where all possible inputs were tried, those that a promise rules out leave no valid one untried. */
bool stress_dropped_most(const struct stress *stress) {
    const struct search_result *search = &stress->problem.search;
    size_t dropped = search->refusals.unanswered.count;
    if (search->mode != SOURCE_EXHAUSTIVE)
        dropped += search->refusals.ruled_out.count;
    return 2 * dropped > search->refusals.asked;
}

bool stress_checked_answers(const struct stress *stress, const struct stressed_variant *variant) {
    const struct variant_record *record = variant->record;
    if (!record->checked || stress->reference_failure)
        return false;
    if (stress_dropped_most(stress))
        return false;
    return record->checked >= CHECKED_ANSWERS_MIN || 2 * record->checked >= record->answered;
}

static enum stress_verdict decide(const struct stress *stress, const struct stressed_variant *variant) {
    const struct finding *finding = variant->record->finding;
    if (variant->compile_error)
        return variant->variant->declared == VERDICT_CE ? STRESS_FAILED_AS_EXPECTED : STRESS_FAILED;
    if (variant->is_stub)
        return STRESS_NOT_STARTED;
    if (finding)
        return finding->is_declared ? STRESS_FAILED_AS_EXPECTED : STRESS_FAILED;
    if (variant->only_serves)
        return STRESS_SERVED;
    return stress_checked_answers(stress, variant) ? STRESS_PASSED : STRESS_UNCHECKED;
}

/* A reference that fails is reported even if it was not asked for. */
static void note_reference_failure(struct stress *stress, const struct variant *reference) {
    struct binding *binding = &stress->problem.judged.binding;
    const struct finding *finding = stress->problem.search.records[binding_variant_index(binding, reference)].finding;
    if (!finding || !verdict_is_defect(finding->outcome.verdict))
        return;

    stress->reference_failure = finding;
    stress->problem.reference.label = reference->label;
    if (!reference->is_selected)
        VEC_PUSH(&binding->arena, &stress->variants,
                 (struct stressed_variant){.variant = reference, .only_serves = true});
}

static void sum_up(struct stress *stress) {
    struct binding *binding = &stress->problem.judged.binding;
    const struct variant_record *records = stress->problem.search.records;
    if (stress->problem.reference.variant)
        note_reference_failure(stress, stress->problem.reference.variant);

    VEC_EACH (variant, &stress->variants) {
        variant->record = &records[binding_variant_index(binding, variant->variant)];
        variant->verdict = decide(stress, variant);
    }
}

void stress_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
                struct stress *stress) {
    struct searched_problem *problem = &stress->problem;
    struct binding *binding = &problem->judged.binding;
    *stress = (struct stress){0};
    if (!search_open_problem(toolchain, selected, options, problem))
        return;
    if (binding->has_interface && !input_source_can_draw(binding)) {
        binding_refuse_unconstrained(binding);
        return;
    }

    struct search_request request = {
        .goal = GOAL_VERDICTS,
        .options = *options,
        .judged = &problem->judged,
        .reference = &problem->reference,
        .candidates = choose_candidates(stress, selected),
        .examples = &binding->cases,
    };
    if (binding->has_interface && !errors_any(&binding->errors))
        search_run(&request, &problem->search);
    sum_up(stress);
}

bool stress_is_failure(const struct stressed_variant *variant) {
    return variant->verdict == STRESS_FAILED || variant->verdict == STRESS_NOT_STARTED;
}

enum exit_status stress_status(const struct stress *stress) {
    if (errors_any(&stress->problem.judged.binding.errors))
        return EXIT_NOT_JUDGED;
    VEC_EACH (variant, &stress->variants)
        if (stress_is_failure(variant))
            return EXIT_FAILED;
    return EXIT_AS_EXPECTED;
}

#include "reference/reference.h"

#include "json/write.h"

enum { STORED_PATIENCE_MS = 500, VALUE_SHOWN_BYTES = 48 };

static bool run(struct reference *reference, const struct reference_request *request, bool each_alone) {
    struct run_job job = {
        .inputs = request->inputs,
        .count = request->count,
        .policy = {.timeouts_max = request->timeouts_max, .each_alone = each_alone},
        .outcomes = request->outcomes,
        .arena = request->arena,
        .errors = &reference->binding->errors,
    };
    /* A runner that knows its variant gives a timeout a second try, which would only double the wait. */
    bool is_patient = !request->patience_ms || request->patience_ms >= reference->limits.time_ms;
    reference->runner.limits.time_ms = is_patient ? reference->limits.time_ms : request->patience_ms;
    reference->runner.limits.tries_once = !is_patient;
    return runner_run(&reference->runner, &job);
}

bool reference_answer(struct reference *reference, const struct reference_request *request) {
    return !reference_exists(reference) || run(reference, request, true);
}

void reference_stop(struct reference *reference) {
    runner_stop(&reference->runner);
}

static bool refuse_failure(const struct reference *reference, const struct test_case *stored,
                           const struct outcome *outcome) {
    struct binding *binding = reference->binding;
    struct arena *arena = &binding->arena;
    const char *what = outcome_message(outcome);
    if (outcome->has_answer && stored->answers.count)
        what = arena_printf(arena, "it answers %s, not %s", json_brief(&outcome->answer, VALUE_SHOWN_BYTES, arena),
                            json_brief(stored->answers.items, VALUE_SHOWN_BYTES, arena));

    errors_add(&binding->errors, "the reference, %s, gets %s on %s: %s", reference->variant->path,
               verdict_name(outcome->verdict), case_place(stored, arena), what);
    return errors_remedy(&binding->errors, "its answers cannot be trusted until it passes every stored case");
}

static bool check_on_stored_cases(struct reference *reference) {
    struct binding *binding = reference->binding;
    const case_list *cases = &binding->cases;
    struct arena scratch = {0};
    struct reference_request request = {
        .inputs = cases_inputs(cases, &scratch),
        .count = cases->count,
        .patience_ms = STORED_PATIENCE_MS,
        .timeouts_max = TIMEOUTS_MAX,
        .outcomes = ARENA_NEW(&scratch, struct outcome, cases->count),
        .arena = &scratch,
    };
    bool is_sound = run(reference, &request, false) && checker_decide(reference->checker, cases->items, cases->count,
                                                                      request.outcomes, &scratch, &binding->errors);
    for (size_t i = 0; is_sound && i < cases->count; i++)
        if (verdict_is_defect(request.outcomes[i].verdict))
            is_sound = refuse_failure(reference, &cases->items[i], &request.outcomes[i]);

    arena_release(&scratch);
    reference_stop(reference);
    return is_sound;
}

static bool open_variant(struct reference *reference, struct variant *variant) {
    struct binding *binding = reference->binding;
    if (!variant_compile(binding->toolchain, variant))
        return binding_gather_errors(binding);
    if (variant->failure)
        return errors_add(&binding->errors, "the reference, %s, does not compile:\n%s", variant->path,
                          variant->failure);

    reference->kind = REFERENCE_VARIANT;
    reference->label = variant->label;
    reference->variant = variant;
    reference->runner = runner_for_variant(binding->toolchain, variant, reference->limits);
    return true;
}

bool reference_open(struct reference *reference, struct problem_result *judged, struct limits limits) {
    struct binding *binding = &judged->binding;
    *reference = (struct reference){.binding = binding, .checker = &judged->checker, .limits = limits};
    struct variant *variant = binding_reference(binding);
    if (!variant)
        return true;
    return open_variant(reference, variant) && check_on_stored_cases(reference);
}

#include "reference/reference.h"

#include "reference/built_in.h"
#include "json/write.h"

enum { STORED_PATIENCE_MS = 500, VALUE_SHOWN_BYTES = 48, SMALL_CASE_WEIGHT = 100 };

static bool run(struct reference *reference, const struct reference_request *request, bool each_alone) {
    if (reference->kind == REFERENCE_PYTHON)
        return python_run(&reference->python, request, &reference->binding->errors);

    struct run_job job = {
        .inputs = request->inputs,
        .count = request->count,
        .policy = {.timeouts_max = request->timeouts_max, .each_alone = each_alone},
        .outcomes = request->outcomes,
        .arena = request->arena,
        .errors = &reference->binding->errors,
    };
    /* A runner that knows its variant gives a timeout a second try, which would only double the wait. */
    bool is_hurried = request->patience_ms && request->patience_ms < reference->limits.time_ms;
    reference->runner.limits.time_ms = is_hurried ? request->patience_ms : reference->limits.time_ms;
    reference->runner.limits.tries_once = request->patience_ms != 0;
    return runner_run(&reference->runner, &job);
}

bool reference_answer(struct reference *reference, const struct reference_request *request) {
    return !reference_exists(reference) || run(reference, request, true);
}

struct reference reference_fork(const struct reference *reference, struct binding *binding) {
    struct reference fork = *reference;
    fork.binding = binding;
    fork.runner.session = (struct session){0};
    fork.python.interpreter = (struct interpreter){0};
    return fork;
}

void reference_stop(struct reference *reference) {
    runner_stop(&reference->runner);
    python_stop(&reference->python);
}

static bool refuse_failure(const struct reference *reference, const struct test_case *stored,
                           const struct outcome *outcome) {
    struct binding *binding = reference->binding;
    struct arena *arena = &binding->arena;
    const char *what = outcome_message(outcome);
    if (outcome->has_answer && stored->answers.count)
        what = arena_printf(arena, "it answers %s, not %s", json_brief(&outcome->answer, VALUE_SHOWN_BYTES, arena),
                            json_brief(stored->answers.items, VALUE_SHOWN_BYTES, arena));

    const char *name =
        reference->python.is_built_in ? "it" : arena_printf(arena, "the reference, %s,", reference->path);
    errors_add(&binding->errors, "%s gets %s on %s: %s", name, verdict_name(outcome->verdict),
               case_place(stored, arena), what);
    return errors_remedy(&binding->errors, "its answers cannot be trusted until it passes every stored case");
}

/* An example that takes all the time that a solution gets is a hang. A case with no answer asks nothing of Python. */
static bool check_outcome(struct reference *reference, const struct test_case *stored, struct outcome *outcome) {
    struct binding *binding = reference->binding;
    if (reference->kind != REFERENCE_PYTHON)
        return !verdict_is_defect(outcome->verdict) || refuse_failure(reference, stored, outcome);
    if (stored->is_unchecked)
        return true;

    bool is_small = stored->origin == ORIGIN_WRITTEN && value_weight(&stored->input) <= SMALL_CASE_WEIGHT;
    if (is_small && !outcome->has_answer && !verdict_is_defect(outcome->verdict)) {
        struct reference_request again = {
            .inputs = &stored->input, .count = 1, .outcomes = outcome, .arena = &binding->arena};
        if (!run(reference, &again, true) ||
            !checker_decide(reference->checker, stored, 1, outcome, &binding->arena, &binding->errors))
            return false;
    }

    bool has_failed = is_small ? verdict_is_failure(outcome->verdict) : verdict_is_defect(outcome->verdict);
    return !has_failed || refuse_failure(reference, stored, outcome);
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
        is_sound = check_outcome(reference, &cases->items[i], &request.outcomes[i]);

    arena_release(&scratch);
    runner_stop(&reference->runner);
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
    /* A report on some variants may be handed to their authors, so it names no other. */
    reference->label = variant->is_selected ? variant->label : "the reference";
    reference->path = variant->path;
    reference->variant = variant;
    reference->runner = runner_for_variant(binding->toolchain, variant, reference->limits);
    return true;
}

static struct reference no_reference(struct problem_result *judged, struct limits limits) {
    return (struct reference){.binding = &judged->binding, .checker = &judged->checker, .limits = limits};
}

static bool open_python(struct reference *reference, const struct source *source, bool is_built_in) {
    struct binding *binding = reference->binding;
    reference->python = (struct python){
        .source = source, .interface = &binding->interface, .limits = reference->limits, .is_built_in = is_built_in};
    bool has_solution = false;
    if (!python_load(&reference->python, &has_solution, &binding->errors) || !has_solution)
        return !errors_any(&binding->errors);

    reference->kind = REFERENCE_PYTHON;
    reference->path = source->path;
    reference->label = is_built_in ? source->path : PYTHON_FILE;
    return check_on_stored_cases(reference);
}

/* The user has not asked for it, so nothing that goes wrong with it is the user's error. */
static void try_built_in(struct reference *reference, struct problem_result *judged) {
    struct binding *binding = reference->binding;
    const struct source *source = built_in_find(binding, BUILT_IN_REFERENCES, BUILT_IN_LABEL);
    reference->lacks_python = source && !interpreter_exists();
    if (!source || reference->lacks_python || open_python(reference, source, true))
        return;

    errors_add(&binding->notes, "%s: " BUILT_IN_LABEL " is not used: %s", binding->problem.name,
               binding->errors.list.items->cause);
    errors_remedy(&binding->notes, "check that case; \"recipe\": false in " SETTINGS_FILE " ends this note");
    errors_release(&binding->errors);
    reference_stop(reference);
    *reference = no_reference(judged, reference->limits);
}

bool reference_open_python(struct reference *reference, struct problem_result *judged, struct limits limits,
                           const struct source *source) {
    *reference = no_reference(judged, limits);
    return open_python(reference, source, false);
}

bool reference_open(struct reference *reference, struct problem_result *judged, struct limits limits) {
    struct binding *binding = &judged->binding;
    *reference = no_reference(judged, limits);
    struct variant *variant = binding_reference(binding);
    if (variant)
        return open_variant(reference, variant) && check_on_stored_cases(reference);
    if (!binding->has_interface || errors_any(&binding->errors))
        return true;

    if (binding->problem.python) {
        const struct source *source =
            source_load(binding->problem.python, LIMIT_WHOLE, &binding->arena, &binding->errors);
        if (!source || !open_python(reference, source, false))
            return false;
    }
    if (!reference_exists(reference))
        try_built_in(reference, judged);
    return true;
}

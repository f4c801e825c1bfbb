#include "cli/commands/debug.h"

#include "author/cases/typed_input.h"
#include "problem/case_filter.h"
#include "report/console.h"
#include "report/run/case_text.h"
#include "run/debugger.h"
#include "stress/last_findings.h"

/* The variant and the case to debug. */
struct debuggee {
    const struct variant_result *judged; /* NULL if there is nothing to run */
    size_t case_index;
    const char *title; /* of a case that is in none of the user's files; or NULL */
};

static bool has_failed(struct debuggee debuggee) {
    return debuggee.judged && verdict_is_failure(debuggee.judged->outcomes[debuggee.case_index].verdict);
}

/* Among the kept findings, the first that still fails its variant, or else the first. */
static struct debuggee find_finding(struct problem_result *result) {
    struct binding *binding = &result->binding;
    struct debuggee fallback = {0};
    VEC_EACH (variant, &result->variants) {
        bool has_run = variant->outcomes && variant->verdict != VERDICT_NOT_STARTED;
        for (size_t i = 0; has_run && i < binding->cases.count; i++) {
            if (!last_findings_is_against(&binding->cases.items[i], variant->variant, &binding->arena))
                continue;
            struct debuggee debuggee = {.judged = variant, .case_index = i, .title = "the last finding of stress"};
            if (has_failed(debuggee))
                return debuggee;
            if (!fallback.judged)
                fallback = debuggee;
        }
    }
    return fallback;
}

/* The first failure; or else the first case of the first variant that compiles. A failure that `expect` declares counts
 * only when its variant is the only one. */
static struct debuggee find_subject(const struct problem_result *result) {
    bool is_only_variant = result->variants.count == 1;
    struct debuggee fallback = {0};
    VEC_EACH (variant, &result->variants) {
        if (!variant->outcomes || variant->verdict == VERDICT_NOT_STARTED)
            continue;

        for (size_t i = 0; i < result->binding.cases.count; i++) {
            struct debuggee debuggee = {.judged = variant, .case_index = i};
            enum verdict verdict = variant->outcomes[i].verdict;
            if (verdict_is_failure(verdict) && (verdict != variant->declared || is_only_variant))
                return debuggee;
            if (!fallback.judged)
                fallback = debuggee;
        }
    }
    return fallback;
}

static void explain_no_subject(struct app *app, const struct problem_result *result) {
    if (!result->variants.count)
        return; /* the binding's errors say why */

    const struct variant_result *first = &result->variants.items[0];
    if (!first->outcomes)
        errors_add(&app->errors, "%s does not compile:\n%s", first->variant->path, first->message);
    else if (first->verdict == VERDICT_NOT_STARTED)
        errors_add(&app->errors, "%s is not started: " STUB_NOTE, first->variant->path);
    else
        errors_add(&app->errors, "%s has no case to run; add one with `cjudge add`", result->binding.entry->name);
}

/* A case that passes alone fails only after those that ran before it in the same process. */
static size_t first_case_to_run(const struct outcome *outcomes, size_t index) {
    const struct details *details = outcomes[index].details;
    if (!details || !details->passes_alone)
        return index;

    while (index > 0 && !outcomes[index].was_first)
        index--;
    return index;
}

static void show_case(const struct app *app, const struct binding *binding, struct debuggee debuggee) {
    struct report log = app_start_log(&app->invocation);
    size_t index = debuggee.case_index;
    case_text_add_values(&log, binding, &binding->cases.items[index], &debuggee.judged->outcomes[index]);
    app_print_log(&log);
}

static bool debug_subject(struct app *app, struct binding *binding, struct debuggee debuggee) {
    struct variant *variant = debuggee.judged->variant;
    size_t last = debuggee.case_index;
    size_t first = first_case_to_run(debuggee.judged->outcomes, last);
    enum verdict verdict = debuggee.judged->outcomes[last].verdict;

    const char *place = debuggee.title;
    if (!place)
        place = case_place(&binding->cases.items[last], &app->arena);
    console_say("debugging %s on %s (%s)", variant->label, place, verdict_name(verdict));
    show_case(app, binding, debuggee);
    if (!verdict_is_failure(verdict) && last_findings_needs_history(&binding->cases.items[last]))
        console_say("note: it failed only after other inputs, so it cannot fail here; look for a global or a static "
                    "that is not reset");
    if (first < last)
        console_say("note: it passes alone, so the cases before it run first");
    if (!verdict_is_failure(verdict) && !debuggee.title && !app->options.case_filters.count)
        console_say("note: no case fails, so this is the first; --case chooses another");

    case_list cases = {.items = &binding->cases.items[first], .count = last - first + 1};
    string_list gdb_arguments = app_other_operands(app);
    return debugger_open(binding, variant, &cases, &gdb_arguments, &app->errors);
}

static bool debug_result(struct app *app, struct problem_result *result) {
    if (errors_any(&result->binding.errors))
        return false;
    if (!cases_check_filters(&app->judge.case_filters, &result->matched_filters, &app->errors))
        return false;

    struct debuggee debuggee = find_subject(result);
    if (app->options.input)
        debuggee.title = "the given input";
    if (debuggee.judged)
        return debug_subject(app, &result->binding, debuggee);
    explain_no_subject(app, result);
    return false;
}

static bool debug_typed_input(struct app *app, const struct selected *selected) {
    struct typed_input typed;
    typed_input_judge(&app->toolchain, selected, &app->judge, app->options.input, &typed);
    bool is_done = debug_result(app, &typed.judged);
    errors_take(&app->errors, &typed.judged.binding.errors);
    judge_release(&typed.judged);
    return is_done;
}

/* A finding that no longer fits the problem leaves no variant in the result, and is thus forgotten. */
static struct debuggee judge_last_findings(struct app *app, const struct selected *selected,
                                           struct problem_result *result) {
    struct judge_options options = app->judge;
    if (options.cases || options.case_filters.count)
        return (struct debuggee){0};

    options.cases = last_findings_load(selected, &app->arena);
    if (options.cases)
        judge_problem(&app->toolchain, selected, &options, result);
    return find_finding(result);
}

/* A finding that does not fail now, as after a fix or where variants only disagree, gives way to a case that does. */
static bool debug_finding_or_case(struct app *app, const struct selected *selected) {
    struct problem_result found = {0};
    struct problem_result stored = {0};
    struct debuggee finding = judge_last_findings(app, selected, &found);
    if (!has_failed(finding))
        judge_problem(&app->toolchain, selected, &app->judge, &stored);

    bool is_done;
    if (finding.judged && !errors_any(&stored.binding.errors) && !has_failed(find_subject(&stored))) {
        is_done = debug_subject(app, &found.binding, finding);
        errors_take(&app->errors, &found.binding.errors);
    } else {
        is_done = debug_result(app, &stored);
        errors_take(&app->errors, &stored.binding.errors);
    }
    judge_release(&found);
    judge_release(&stored);
    return is_done;
}

static bool starts_with_gdb_flag(const struct app *app) {
    const string_list *operands = &app->options.operands;
    return operands->count && *operands->items[0] == '-' && !workspace_find(&app->workspace, operands->items[0]);
}

enum exit_status command_debug(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (starts_with_gdb_flag(app))
        app_prepend_current_problem(app);

    struct selected selected;
    if (!app_check_input_flag(app) || !app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;

    selection only_problem = {.items = &selected, .count = 1};
    if (!app_read_cases_flag(app, &only_problem) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;

    bool is_done = app->options.input ? debug_typed_input(app, &selected) : debug_finding_or_case(app, &selected);
    return is_done ? EXIT_AS_EXPECTED : EXIT_NOT_JUDGED;
}

#include "cli/commands/debug.h"

#include "problem/case_filter.h"
#include "report/console.h"
#include "run/debugger.h"

/* The variant and the case to debug. */
struct debuggee {
    const struct variant_result *judged; /* NULL if there is nothing to run */
    size_t case_index;
};

/* The first failure; or else the first case of the first variant that compiles. A failure that `expect` declares counts
 * only when its variant is the only one. */
static struct debuggee find_subject(const struct problem_result *result) {
    bool is_only_variant = result->variants.count == 1;
    struct debuggee fallback = {0};
    VEC_EACH (variant, &result->variants) {
        if (!variant->outcomes)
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

static bool debug_subject(struct app *app, struct binding *binding, struct debuggee debuggee) {
    struct variant *variant = debuggee.judged->variant;
    size_t last = debuggee.case_index;
    size_t first = first_case_to_run(debuggee.judged->outcomes, last);
    enum verdict verdict = debuggee.judged->outcomes[last].verdict;

    const char *place = case_place(&binding->cases.items[last], &app->arena);
    console_say("debugging %s on %s (%s)", variant->label, place, verdict_name(verdict));
    if (first < last)
        console_say("note: it passes alone, so the cases before it run first");
    if (!verdict_is_failure(verdict) && !app->options.case_filters.count)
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
    if (debuggee.judged)
        return debug_subject(app, &result->binding, debuggee);
    explain_no_subject(app, result);
    return false;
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
    if (!app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;

    selection only_problem = {.items = &selected, .count = 1};
    if (!app_read_cases_flag(app, &only_problem) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;

    struct problem_result result;
    judge_problem(&app->toolchain, &selected, &app->judge, &result);

    enum exit_status status = EXIT_NOT_JUDGED;
    if (debug_result(app, &result))
        status = EXIT_AS_EXPECTED;

    errors_take(&app->errors, &result.binding.errors);
    judge_release(&result);
    return status;
}

/* cjudge debug */
#include "base/text.h"
#include "cli/app.h"
#include "report/console.h"
#include "run/debugger.h"

struct subject {
    struct variant *variant;
    size_t case_index;
    const struct outcome *outcome;
};

/* The first failure; or else the first case of the first variant that compiles. */
static struct subject find_subject(const struct problem_result *result) {
    struct subject fallback = {0};
    VEC_EACH (variant, &result->variants) {
        for (size_t i = 0; variant->outcomes && i < result->binding.cases.count; i++) {
            struct subject subject = {variant->variant, i, &variant->outcomes[i]};
            if (verdict_is_failure(subject.outcome->verdict) &&
                (subject.outcome->verdict != variant->declared || result->variants.count == 1))
                return subject;
            fallback = fallback.variant ? fallback : subject;
        }
    }
    return fallback;
}

static void explain_no_subject(struct app *app, const struct problem_result *result) {
    if (result->is_filtered_out)
        errors_add(&app->errors, "no case matches '%s'", app->options.case_filter);
    else if (result->variants.count && !result->variants.items->outcomes)
        errors_add(&app->errors, "%s does not compile:\n%s", result->variants.items->variant->path,
                   result->variants.items->message);
    else if (result->variants.count)
        errors_add(&app->errors, "%s has no case to run; add one with `cjudge add`", result->binding.entry->name);
}

static bool debug(struct app *app, struct problem_result *result, struct subject subject) {
    const struct test_case *test_case = &result->binding.cases.items[subject.case_index];
    bool passes_alone = subject.outcome->details && subject.outcome->details->passes_alone;
    console_say("debugging %s on %s (%s)", subject.variant->label, case_place(test_case, &app->arena),
                verdict_name(subject.outcome->verdict));
    size_t earlier = 0;
    while (passes_alone && earlier < subject.case_index && !(subject.outcome - earlier)->was_first)
        earlier++;
    if (earlier)
        console_say("note: it passes alone, so the cases before it run first");
    if (!verdict_is_failure(subject.outcome->verdict) && !app->options.case_filter)
        console_say("note: no case fails, so this is the first; --case chooses another");
    case_list cases = {&result->binding.cases.items[subject.case_index - earlier], earlier + 1, 0};
    string_list gdb_arguments = {app->options.operands.items + 1, app->options.operands.count - 1, 0};
    return debugger_open(&result->binding, subject.variant, &cases, &gdb_arguments, &app->errors);
}

enum exit_status command_debug(struct app *app) {
    struct selected selected;
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST) || !app_select_one(app, &selected) ||
        !app_read_cases_flag(app, &(selection){&selected, 1, 1}) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    struct problem_result result;
    judge_problem(&app->toolchain, &selected, &app->judge, &result);
    struct subject subject = find_subject(&result);
    bool opened = subject.variant && debug(app, &result, subject);
    if (!subject.variant)
        explain_no_subject(app, &result);
    errors_take(&app->errors, &result.binding.errors);
    judge_release(&result);
    return opened ? EXIT_AS_EXPECTED : EXIT_NOT_JUDGED;
}

#include "cli/commands/run.h"

#include "cli/round.h"
#include "cli/watch.h"
#include "report/console.h"
#include "report/run/answers.h"

static enum exit_status run_typed_input(struct app *app) {
    const struct options *options = &app->options;
    struct selected selected;
    if (!app_check_input_flag(app) || !app_select_one(app, &selected))
        return EXIT_NOT_JUDGED;
    if (app_other_operands(app).count) {
        errors_add(&app->errors, "--input is for one problem");
        errors_remedy(&app->errors, "put all the values in one pair of quotes: --input '[2,7] 9'");
        return EXIT_NOT_JUDGED;
    }
    if (!app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;

    struct typed_input typed;
    struct binding *binding = &typed.judged.binding;
    app->judge.allow_untested = true;
    typed_input_judge(&app->toolchain, &selected, &app->judge, options->input, &typed);
    enum exit_status status = judge_status(&typed.judged, &app->judge);
    if (!errors_any(&binding->errors)) {
        struct report report = {.style = app_style(app), .verbose = options->verbose};
        answers_add(&report, &typed);
        app_deliver(app, &report.text);
        report_release(&report);
    }

    console_notes(&binding->notes);
    errors_take(&app->errors, &binding->errors);
    judge_release(&typed.judged);
    return status;
}

enum exit_status command_run(struct app *app) {
    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (app->options.input)
        return run_typed_input(app);
    if (app->options.watch) {
        watch_forever(app);
        return EXIT_NOT_JUDGED;
    }

    selection selected;
    if (!round_select(app, &selected) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    return round_judge(app, &selected);
}

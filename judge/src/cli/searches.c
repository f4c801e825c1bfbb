#include "cli/searches.h"

#include "base/text.h"
#include "report/console.h"

static const struct report_format *find_format(const struct search_command *command, const char *name) {
    for (const struct report_format *const *format = command->formats; name && *format; format++)
        if (text_equal(name, (*format)->name))
            return *format;
    return command->formats[0];
}

static void report_problem(struct app *app, const struct search_command *command, struct problem_result *judged,
                           enum exit_status status, struct report *report) {
    if (!judged->is_filtered_out) {
        report->format->add_problem(report, judged);
        report->totals.problems++;
    }
    if (app->options.output && status != EXIT_AS_EXPECTED) {
        struct report log = app_start_log(&report->invocation);
        command->formats[0]->add_problem(&log, judged);
        app_print_log(&log);
    }

    app_stream(app, report->format->streams, &report->text);
    console_notes(&judged->binding.notes);
    console_errors(&judged->binding.errors);
}

static enum exit_status save(struct app *app, const struct search_command *command, union search_record *record) {
    struct binding *binding = &record->problem.judged.binding;
    case_list stored = {0};
    enum exit_status status = command->save(app, record, &stored);
    if (errors_any(&binding->errors))
        status = EXIT_NOT_JUDGED;

    VEC_EACH (test_case, &stored)
        console_say("stored %s: %s%s", case_place(test_case, &binding->arena), test_case->name ? test_case->name : "",
                    test_case->is_unchecked ? ", with no answer to check" : "");
    console_notes(&binding->notes);
    console_errors(&binding->errors);
    return status;
}

static bool prepare(struct app *app, const struct search_command *command, struct search_options *options,
                    selection *selected) {
    if (!app_read_seed(app, &options->seed) || !app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return false;
    bool is_selected =
        command->takes_all ? app_select(app, &app->options.operands, selected) : app_select_here(app, selected);
    if (!is_selected)
        return false;

    options->judge = app->judge;
    return app_open_tools(app, command->needs_timer ? NEED_TIMER : NEED_WORKER);
}

/* Problems go one at a time: a search uses several cores, and timing needs the machine to itself. */
enum exit_status searches_run(struct app *app, const struct search_command *command) {
    struct search_options options = {
        .count = (size_t)app->options.count,
        .seconds = app->options.seconds,
        .listed_max = command->listed_max,
        .on_progress = command->on_progress,
    };
    selection selected;
    if (!prepare(app, command, &options, &selected))
        return EXIT_NOT_JUDGED;

    struct report report = {
        .format = find_format(command, app->options.format),
        .style = app_style(app),
        .invocation = app->invocation,
        .is_saving = app->options.save,
    };
    VEC_EACH (problem, &selected) {
        union search_record record;
        enum exit_status status = command->run(app, problem, &options, &record);
        report.invocation.variants = problem->variants;
        report_problem(app, command, &record.problem.judged, status, &report);
        if (app->options.save && status != EXIT_NOT_JUDGED)
            status = save(app, command, &record);

        report.totals.status = worse_status(report.totals.status, status);
        search_release_problem(&record.problem);
    }

    if (report.format->finish)
        report.format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

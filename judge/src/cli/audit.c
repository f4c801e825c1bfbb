#include "cli/audit.h"

#include "audit/save.h"
#include "base/text.h"
#include "report/audit/report.h"
#include "report/console.h"

#include <string.h>

enum { LISTED_MAX = 200000 };

static void show_search(const char *problem, const char *stage, size_t inputs) {
    console_progress("auditing %.30s: %s, %s so far", problem, stage, text_numeral(inputs).text);
}

static void show_task(const char *problem, const char *task, size_t done, size_t count) {
    console_progress("auditing %.30s: %s, %zu of %zu", problem, task, done, count);
}

/* Returns the status that the next run would have. */
static enum exit_status save(struct audit *audit, const struct judge_options *options) {
    struct binding *binding = &audit->judged.binding;
    case_list stored = {0};
    audit_save(audit, options, &stored);

    enum exit_status status = EXIT_AS_EXPECTED;
    size_t closed = 0;
    VEC_EACH (proposal, &audit->proposals)
        closed += proposal->gap_count;
    if (closed < audit_missing_count(audit))
        status = EXIT_FAILED;
    if (errors_any(&binding->errors))
        status = EXIT_NOT_JUDGED;

    console_notes(&binding->notes);
    console_errors(&binding->errors);
    VEC_EACH (test_case, &stored) {
        const char *name = test_case->name ? test_case->name : "";
        if (text_starts_with(name, AUDIT_NAME_PREFIX))
            name += strlen(AUDIT_NAME_PREFIX);
        console_say("stored %s: %s", case_place(test_case, &binding->arena), name);
    }
    return status;
}

static void audit_one(struct app *app, const struct selected *selected, const struct audit_options *options,
                      const struct audit_format *format, struct report *report) {
    report->invocation.variants = selected->variants;
    struct audit audit;
    audit_run(&app->toolchain, selected, options, &audit);
    enum exit_status status = audit_status(&audit);

    if (!audit.judged.is_filtered_out) {
        format->add_problem(report, &audit);
        report->totals.problems++;
    }
    if (app->options.output && status == EXIT_FAILED) {
        struct report log = app_start_log(&report->invocation);
        audit_text.add_problem(&log, &audit);
        app_print_log(&log);
    }
    app_stream(app, format->streams, &report->text);
    console_notes(&audit.judged.binding.notes);
    console_errors(&audit.judged.binding.errors);

    if (app->options.save && status != EXIT_NOT_JUDGED)
        status = save(&audit, &options->judge);
    report->totals.status = worse_status(report->totals.status, status);
    audit_release(&audit);
}

enum exit_status command_audit(struct app *app) {
    struct audit_options options = {
        .search = {.listed_max = LISTED_MAX, .on_progress = show_search},
        .on_progress = show_task,
    };
    selection selected;
    if (!app_read_seed(app, &options.search.seed) || !app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (!app_select_here(app, &selected) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    options.judge = app->judge;

    bool is_json = app->options.format && text_equal(app->options.format, audit_json.name);
    const struct audit_format *format = is_json ? &audit_json : &audit_text;
    struct report report = {.style = app_style(app), .invocation = app->invocation, .is_saving = app->options.save};
    VEC_EACH (problem, &selected)
        audit_one(app, problem, &options, format, &report);

    if (format->finish)
        format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

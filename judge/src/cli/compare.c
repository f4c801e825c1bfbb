#include "cli/compare.h"

#include "author/addition.h"
#include "author/store.h"
#include "base/text.h"
#include "bind/validate.h"
#include "report/compare/report.h"
#include "report/console.h"

enum { LISTED_MAX = 1000000 };

static void show_progress(const char *problem, const char *stage, size_t count) {
    console_progress("comparing %.30s: %s, %s", problem, stage, text_numeral(count).text);
}

static const struct compare_format *find_format(const char *name) {
    static const struct compare_format *const formats[] = {
        &compare_text,
        &compare_json,
        &compare_markdown,
        &compare_html,
    };
    if (!name)
        return &compare_text;

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (text_equal(name, formats[i]->name))
            return formats[i];
    }
    return &compare_text;
}

/* Stores it as `add` would. A refusal is reported, and does not change the status. */
static void save_counterexample(struct app *app, struct problem_result *judged, const struct counterexample *found) {
    struct binding *binding = &judged->binding;
    if (found->stored && found->stored->answers.count) {
        console_say("not saved: the case is already at %s", case_place(found->stored, &binding->arena));
        return;
    }

    struct test_case draft = {
        .source = source_from_text("<counterexample>", "", 0, &binding->arena),
        .name = "found by compare",
        .input = inputs_by_name(&binding->interface, &found->input, &binding->arena),
    };
    case_list drafts = {.items = &draft, .count = 1};
    case_list stored = {0};
    const char *target = store_target(binding, &app->workspace, NULL);
    addition_store(judged, &app->judge, &drafts, target, &stored);

    console_notes(&binding->notes);
    console_errors(&binding->errors);
    VEC_EACH (test_case, &stored)
        console_say("stored %s", case_place(test_case, &binding->arena));
}

static void compare_one(struct app *app, const struct selected *selected, const struct compare_options *options,
                        const struct compare_format *format, struct report *report) {
    struct comparison comparison;
    comparison_run(&app->toolchain, selected, options, &comparison);
    enum exit_status status = comparison_status(&comparison);

    if (!comparison.judged.is_filtered_out) {
        format->add_problem(report, &comparison);
        report->totals.problems++;
        report->totals.status = worse_status(report->totals.status, status);
    }

    if (app->options.output && status != EXIT_AS_EXPECTED) {
        struct report log = app_start_log(&report->invocation);
        compare_text.add_problem(&log, &comparison);
        app_print_log(&log);
    }
    app_stream(app, format->streams, &report->text);
    console_notes(&comparison.judged.binding.notes);
    console_errors(&comparison.judged.binding.errors);

    if (app->options.save && comparison.agreement.counterexample)
        save_counterexample(app, &comparison.judged, comparison.agreement.counterexample);
    comparison_release(&comparison);
}

/* Problems go one at a time: timing needs the machine to itself. */
static enum exit_status compare_all(struct app *app, const selection *selected, const struct compare_options *options) {
    const struct compare_format *format = find_format(app->options.format);
    struct report report = {.style = app_style(app), .invocation = app->invocation};
    VEC_EACH (problem, selected)
        compare_one(app, problem, options, format, &report);

    if (format->finish)
        format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

enum exit_status command_compare(struct app *app) {
    struct compare_options options = {
        .search = {.count = (size_t)app->options.count, .listed_max = LISTED_MAX, .on_progress = show_progress},
        .no_timing = app->options.no_timing,
    };
    if (!app_read_seed(app, &options.search.seed))
        return EXIT_NOT_JUDGED;

    if (!app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    options.judge = app->judge;

    selection selected;
    if (!app_select(app, &app->options.operands, &selected))
        return EXIT_NOT_JUDGED;
    if (!app_open_tools(app, options.no_timing ? NEED_WORKER : NEED_TIMER))
        return EXIT_NOT_JUDGED;
    return compare_all(app, &selected, &options);
}

/* cjudge compare. Problems go one at a time: timing needs the machine to itself. */
#include "author/addition.h"
#include "author/store.h"
#include "base/text.h"
#include "bind/validate.h"
#include "cli/app.h"
#include "report/compare_report.h"
#include "report/console.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum { DEFAULT_SEED = 1, DEFAULT_COUNT = 10000 };

static void show_progress(const char *problem, const char *stage, size_t done, size_t total) {
    console_progress("comparing %.30s: %s of %s %s", problem, text_numeral(done).text, text_numeral(total).text, stage);
}

static const struct compare_format *find_format(const char *name) {
    static const struct compare_format *const formats[] = {&compare_text, &compare_json, &compare_markdown,
                                                           &compare_html};
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (text_equal(name, formats[i]->name))
            return formats[i];
    return &compare_text;
}

static bool read_seed(struct app *app, uint64_t *seed) {
    const char *text = app->options.seed;
    char *rest = NULL;
    errno = 0;
    *seed = text ? strtoull(text, &rest, 10) : DEFAULT_SEED;
    return !text || (text_is_digit(*text) && !*rest && !errno) ||
           errors_add(&app->errors, "--seed needs a whole number, 0 or more, not '%s'", text);
}

/* As `add` would. A refusal is reported, and does not change the status. */
static void save_counterexample(struct app *app, struct comparison *comparison) {
    const struct counterexample *found = comparison->agreement.counterexample;
    struct binding *binding = &comparison->judged.binding;
    case_list stored = {0};
    if (found->stored && found->stored->answers.count) {
        console_say("not saved: the case is already at %s", case_place(found->stored, &binding->arena));
        return;
    }
    struct test_case draft = {.source = source_from_text("<counterexample>", "", 0, &binding->arena),
                              .name = "found by compare",
                              .input = inputs_by_name(&binding->interface, &found->input, &binding->arena)};
    addition_store(&comparison->judged, &app->judge, &(case_list){&draft, 1, 1},
                   store_target(binding, &app->workspace, NULL), &stored);
    console_notes(&binding->notes);
    console_errors(&binding->errors);
    VEC_EACH (test_case, &stored)
        console_say("stored %s", case_place(test_case, &binding->arena));
}

static void compare_one(struct app *app, const struct selected *selected, const struct compare_options *options,
                        const struct compare_format *format, struct report *report) {
    struct comparison comparison;
    comparison_run(&app->toolchain, selected, options, &comparison);
    if (!comparison.judged.is_filtered_out) {
        format->add_problem(report, &comparison);
        report->totals.problems++;
        report->totals.status = worse_status(report->totals.status, comparison_status(&comparison));
    }
    if (app->options.output && comparison_status(&comparison) != EXIT_AS_EXPECTED) {
        struct report log = {.style = style_for(STDERR_FILENO, COLOR_NEVER), .invocation = app->invocation};
        compare_text.add_problem(&log, &comparison);
        console_say("%s", buf_string(&log.text));
        buf_release(&log.text);
    }
    if (format->streams && !app->options.output) {
        console_print(&report->text);
        buf_truncate(&report->text, 0);
    }
    console_notes(&comparison.judged.binding.notes);
    console_errors(&comparison.judged.binding.errors);
    if (app->options.save && comparison.agreement.counterexample)
        save_counterexample(app, &comparison);
    comparison_release(&comparison);
}

enum exit_status command_compare(struct app *app) {
    struct compare_options options = {.count = app->options.count ? (size_t)app->options.count : DEFAULT_COUNT,
                                      .no_timing = app->options.no_timing,
                                      .on_progress = show_progress};
    selection selected;
    if (!read_seed(app, &options.seed) || !app_open_workspace(app, WORKSPACE_MUST_EXIST) ||
        !app_select(app, &app->options.operands, &selected) ||
        !app_open_tools(app, options.no_timing ? NEED_WORKER : NEED_TIMER))
        return EXIT_NOT_JUDGED;
    options.judge = app->judge;
    const struct compare_format *format = find_format(app->options.format);
    struct report report = {.style = app_style(app), .invocation = app->invocation};
    VEC_EACH (problem, &selected)
        compare_one(app, problem, &options, format, &report);
    if (format->finish)
        format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

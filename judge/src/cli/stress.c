#include "cli/stress.h"

#include "author/store.h"
#include "base/text.h"
#include "report/console.h"
#include "report/stress/report.h"

enum { LISTED_MAX = 200000 };

static void show_progress(const char *problem, const char *stage, size_t inputs) {
    console_progress("stressing %.30s: %s, %s so far", problem, stage, text_numeral(inputs).text);
}

static const struct stress_format *find_format(const char *name) {
    static const struct stress_format *const formats[] = {&stress_text, &stress_json, &stress_junit};
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (text_equal(name, formats[i]->name))
            return formats[i];
    return &stress_text;
}

/* A refusal is reported, and does not change the status. */
static void save_finding(struct binding *binding, const struct finding *finding) {
    struct arena *arena = &binding->arena;
    struct test_case draft = {
        .source = source_from_text("<finding>", "", 0, arena),
        .name = "found by stress",
        .input = finding->input,
        .is_unchecked = !finding->expected && !binding->has_check,
    };
    if (finding->expected)
        draft.answers = value_array(arena_copy(arena, finding->expected, sizeof *finding->expected), 1);

    case_list stored = {0};
    store_found_cases(binding, "stress", &(case_list){.items = &draft, .count = 1}, &stored);
    console_notes(&binding->notes);
    console_errors(&binding->errors);
    VEC_EACH (test_case, &stored)
        console_say("stored %s%s", case_place(test_case, arena), draft.is_unchecked ? ", with no answer to check" : "");
    if (stored.count && finding->needs_history)
        console_say("it fails only after other inputs, so it may pass among the stored cases");
}

static void stress_one(struct app *app, const struct selected *selected, const struct stress_options *options,
                       const struct stress_format *format, struct report *report) {
    report->invocation.variants = selected->variants;
    struct stress stress;
    stress_run(&app->toolchain, selected, options, &stress);
    struct binding *binding = &stress.judged.binding;
    enum exit_status status = stress_status(&stress);
    if (!stress.judged.is_filtered_out) {
        format->add_problem(report, &stress);
        report->totals.problems++;
        report->totals.status = worse_status(report->totals.status, status);
    }

    if (app->options.output && status != EXIT_AS_EXPECTED) {
        struct report log = app_start_log(&report->invocation);
        stress_text.add_problem(&log, &stress);
        app_print_log(&log);
    }
    app_stream(app, format->streams, &report->text);
    console_notes(&binding->notes);
    console_errors(&binding->errors);

    VEC_EACH (variant, &stress.variants)
        if (app->options.save && status == EXIT_FAILED && variant->finding && stress_has_failed(variant) &&
            !variant->finding->stored)
            save_finding(binding, variant->finding);
    stress_release(&stress);
}

enum exit_status command_stress(struct app *app) {
    struct stress_options options = {
        .search = {.seconds = app->options.seconds, .listed_max = LISTED_MAX, .on_progress = show_progress},
    };
    selection selected;
    if (!app_read_seed(app, &options.search.seed) || !app_open_workspace(app, WORKSPACE_MUST_EXIST))
        return EXIT_NOT_JUDGED;
    if (!app_select_here(app, &selected) || !app_open_tools(app, NEED_WORKER))
        return EXIT_NOT_JUDGED;
    options.judge = app->judge;

    const struct stress_format *format = find_format(app->options.format);
    struct report report = {.style = app_style(app), .invocation = app->invocation, .is_saving = app->options.save};
    VEC_EACH (problem, &selected)
        stress_one(app, problem, &options, format, &report);

    if (format->finish)
        format->finish(&report);
    app_deliver(app, &report.text);
    buf_release(&report.text);
    return report.totals.status;
}

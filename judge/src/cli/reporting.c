#include "cli/reporting.h"

#include "base/text.h"
#include "report/console.h"
#include "report/table/table.h"

static const struct report_format *choose_format(const struct options *options,
                                                 const struct report_format *const *formats) {
    for (const struct report_format *const *format = formats + 1; options->format && *format; format++) {
        if (text_equal(options->format, (*format)->name))
            return *format;
    }
    return options->brief ? &table_brief : formats[0];
}

static void make_room(size_t *column, const struct style *style, const char *name) {
    size_t width = style_width(style, name);
    if (width > *column)
        *column = width;
}

/* Brief lines are printed as the problems finish, so their columns have to be known before the first. */
static struct name_widths measure_names(const struct style *style, const selection *selected) {
    struct name_widths widths = {0};
    VEC_EACH (problem, selected) {
        struct binding binding;
        binding_open(&binding, NULL, problem->entry, &problem->variants);
        make_room(&widths.problem, style, problem->entry->name);
        VEC_EACH (variant, &binding.variants)
            if (variant->is_selected)
                make_room(&widths.variant, style, variant->label);
        binding_release(&binding);
    }
    return widths;
}

struct report reporting_start(const struct app *app, const struct report_format *const *formats,
                              const selection *selected) {
    struct report report = {
        .format = choose_format(&app->options, formats),
        .style = app_style(app),
        .invocation = app->invocation,
        .verbose = app->options.verbose,
        .is_saving = app->options.save,
    };
    if (app->options.brief)
        report.name_widths = measure_names(&report.style, selected);
    return report;
}

void reporting_log_failures(const struct app *app, const struct report *report, const struct report_format *text,
                            const struct problem_result *result) {
    if (!app->options.output)
        return;

    struct report log = app_start_log(&report->invocation);
    log.table = report->table;
    log.name_widths = report->name_widths;
    if (app->options.brief) {
        table_brief.add_problem(&log, result);
        if (log.text.length)
            buf_truncate(&log.text, log.text.length - 1); /* printing ends the last line */
    } else {
        text->add_problem(&log, result);
    }
    app_print_log(&log);
}

void reporting_log_verdicts(const struct app *app, const struct report *report) {
    if (!app->options.output || !report->verdict_counts.count)
        return;

    struct buf totals = {0};
    table_add_totals(&totals, report);
    console_say("%s", totals.data);
    buf_release(&totals);
}

void reporting_end_problem(const struct app *app, struct report *report, struct binding *binding) {
    app_stream(app, report->format->streams, &report->text);
    console_notes(&binding->notes);

    /* A brief line has given the first error already. */
    if (app->options.brief)
        errors_release(&binding->errors);
    console_errors(&binding->errors);
}

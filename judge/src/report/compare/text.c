#include "report/compare/report.h"
#include "report/shared/call_rows.h"
#include "report/shared/describe.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH_MAX = 10, BAR_WIDTH_MIN = 6, GAP = 2, ROWS_INDENT = 4, STORABLE_WEIGHT = 2000, COMPILER_LINES = 8 };

static void add_how_to_store(struct report *report, const struct comparison *comparison, struct arena *arena) {
    const struct finding *found = comparison->problem.search.first;
    struct buf *out = &report->text;
    if (value_weight(&found->input) > STORABLE_WEIGHT) {
        buf_puts(out, "  --save stores it as a case\n");
        return;
    }

    const char *command = report_add_command(&report->invocation, &comparison->problem.judged.binding, &found->input,
                                             found->expected, arena);
    buf_puts(out,
             found->expected ? "  to store it, use --save, or\n    " : "  to store it, give the right answer to\n    ");
    style_add(out, &report->style, TONE_PLAIN, command);
    buf_puts(out, found->expected ? "\n" : " --expected ANSWER\n");
}

static void add_counterexample(struct report *report, const struct comparison *comparison, struct arena *arena) {
    const struct finding *found = comparison->problem.search.first;
    const struct interface *interface = &comparison->problem.judged.binding.interface;
    struct rows rows = rows_for(&report->text, &report->style, interface, ROWS_INDENT, arena);
    VEC_EACH (standing, &comparison->standings)
        rows_fit_label(&rows, standing->variant->label);

    buf_puts(&report->text, "\n  ");
    style_add_wrapped(&report->text, &report->style, compare_counterexample_title(found, arena), GAP, GAP);
    if (interface->is_class)
        call_rows_add(&rows, interface, &found->input, NULL, NULL);
    else
        describe_inputs(&rows, interface, &found->input);

    buf_puts(&report->text, "  gives\n");
    for (size_t i = 0; i < comparison->standings.count; i++) {
        const char *label = comparison->standings.items[i].variant->label;
        const struct outcome *outcome = &found->outcomes[i];
        if (outcome->has_answer)
            rows_add_value(&rows, label, &outcome->answer, NULL);
        else if (outcome->verdict != VERDICT_SKIPPED)
            rows_add_wrapped(&rows, label, compare_answer(outcome, LINE_WIDTH, arena));
    }

    bool is_stored = found->stored && found->stored->answers.count;
    if (found->expected && (is_stored || found->kind == FINDING_WRONG_ANSWER))
        rows_add_value(&rows, "expected", found->expected, NULL);
    if (!is_stored)
        add_how_to_store(report, comparison, arena);
}

struct table {
    size_t widths[COLUMN_COUNT]; /* 0 for a column that is left out */
    enum timing_column last;
    size_t bar_width;
    double slowest_ns;
};

static struct table lay_out(const struct style *style, const struct comparison *comparison, struct arena *arena) {
    struct table table = {.slowest_ns = comparison->timings.items[comparison->timings.count - 1].ns_per_call};
    size_t total = GAP;
    for (enum timing_column column = 0; column < COLUMN_COUNT; column++) {
        if (!compare_has_column(comparison, column))
            continue;

        size_t width = style_width(style, compare_cell(NULL, column, style->unicode, arena));
        VEC_EACH (timing, &comparison->timings) {
            size_t own = style_width(style, compare_cell(timing, column, style->unicode, arena));
            if (own > width)
                width = own;
        }
        table.widths[column] = width;
        table.last = column;
        total += GAP + width;
    }

    if (total + BAR_WIDTH_MIN <= LINE_WIDTH && comparison->timings.count > 1)
        table.bar_width = LINE_WIDTH - total < BAR_WIDTH_MAX ? LINE_WIDTH - total : BAR_WIDTH_MAX;
    return table;
}

static void add_bar(struct report *report, const struct table *table, const struct timing *timing) {
    size_t length = 0;
    if (timing)
        length = (size_t)fmax(1, round(timing->ns_per_call / table->slowest_ns * (double)table->bar_width));
    buf_repeat(&report->text, " ", GAP);
    buf_repeat(&report->text, report->style.unicode ? "█" : "#", length);
    buf_repeat(&report->text, " ", table->bar_width - length);
}

/* `timing` is NULL for the headings. */
static void add_row(struct report *report, const struct table *table, const struct timing *timing,
                    struct arena *arena) {
    struct buf *out = &report->text;
    for (enum timing_column column = 0; column <= table->last; column++) {
        if (!table->widths[column])
            continue;

        const char *cell = compare_cell(timing, column, report->style.unicode, arena);
        size_t padding = table->widths[column] - style_width(&report->style, cell);
        bool is_numeric = compare_column_is_numeric(column);
        buf_repeat(out, " ", GAP + (is_numeric ? padding : 0));
        style_add(out, &report->style, timing ? TONE_PLAIN : TONE_FAINT, cell);
        if (!is_numeric && column != table->last)
            buf_repeat(out, " ", padding);
        if (column == COLUMN_TIME && table->bar_width)
            add_bar(report, table, timing);
    }
    buf_putc(out, '\n');
}

static void add_line(struct report *report, const char *text) {
    buf_puts(&report->text, "  ");
    style_add_wrapped(&report->text, &report->style, text, GAP, ROWS_INDENT);
}

static void add_timings(struct report *report, const struct comparison *comparison, struct arena *arena) {
    struct table table = lay_out(&report->style, comparison, arena);
    buf_putc(&report->text, '\n');
    add_row(report, &table, NULL, arena);
    VEC_EACH (timing, &comparison->timings)
        add_row(report, &table, timing, arena);
    add_line(report, compare_timing_basis(comparison, arena));
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct comparison *comparison = RECORD_OF(struct comparison, result);
    struct arena arena = {0};
    struct buf *out = &report->text;
    const char *name = comparison->problem.judged.binding.entry->name;
    const char *headline = arena_printf(&arena, ": %s", compare_headline(comparison, &arena));
    buf_puts(out, report->totals.problems ? "\n" : "");
    style_add(out, &report->style, comparison_status(comparison) == EXIT_AS_EXPECTED ? TONE_GOOD : TONE_BAD, name);
    style_add_wrapped(out, &report->style, headline, style_width(&report->style, name), GAP);

    if (comparison->problem.search.first)
        add_counterexample(report, comparison, &arena);
    if (comparison->timings.count)
        add_timings(report, comparison, &arena);

    string_list caveats = compare_caveats(comparison, &arena);
    buf_puts(out, caveats.count ? "\n" : "");
    VEC_EACH (caveat, &caveats)
        add_line(report, *caveat);
    VEC_EACH (variant, &comparison->problem.judged.variants)
        if (variant->verdict == VERDICT_CE && !variant->is_as_expected)
            style_add_block(out, &report->style, variant->message, strlen(variant->message), 0, COMPILER_LINES);
    arena_release(&arena);
}

const struct report_format compare_text = {.name = "text", .streams = true, .add_problem = add_problem};

#include "report/compare_report.h"
#include "report/rows.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH_MAX = 10, BAR_WIDTH_MIN = 6, GAP = 2, STORABLE_WEIGHT = 2000, COMPILER_LINES = 8 };

static void add_counterexample(struct report *report, const struct comparison *comparison, struct arena *arena) {
    const struct counterexample *found = comparison->agreement.counterexample;
    const struct field *field = &comparison->field;
    struct rows rows = rows_for(&report->text, &report->style, &field->binding->interface, 4, arena);
    for (size_t i = 0; i < field->count; i++)
        rows_fit_label(&rows, field->contenders[i].variant->label);
    buf_puts(&report->text, "\n  ");
    style_add_wrapped(&report->text, &report->style, compare_counterexample_title(found, arena), 2, 2);
    rows_add_inputs(&rows, &field->binding->interface, &found->input);
    buf_puts(&report->text, "  gives\n");
    for (size_t i = 0; i < field->count; i++) {
        if (found->outcomes[i].has_answer)
            rows_add_value(&rows, field->contenders[i].variant->label, &found->outcomes[i].answer, NULL);
        else if (found->outcomes[i].verdict != VERDICT_SKIPPED)
            rows_add_wrapped(&rows, field->contenders[i].variant->label,
                             compare_answer(&found->outcomes[i], LINE_WIDTH, arena));
    }
    if (found->stored && found->stored->answers.count) {
        rows_add_value(&rows, "expected", found->trusted, NULL);
    } else if (value_weight(&found->input) > STORABLE_WEIGHT) {
        buf_puts(&report->text, "  --save stores it as a case\n");
    } else {
        buf_puts(&report->text, found->trusted ? "  to store it, use --save, or\n    "
                                               : "  to store it, give the right answer to\n    ");
        style_add(&report->text, &report->style, TONE_PLAIN,
                  report_add_command(&report->invocation, &comparison->judged, &found->input, found->trusted, arena));
        buf_puts(&report->text, found->trusted ? "\n" : " --expected ANSWER\n");
    }
}

struct table {
    size_t columns, widths[COLUMN_COUNT], bar_width;
    double slowest_ns;
};

static struct table lay_out(const struct report *report, const struct comparison *comparison, struct arena *arena) {
    struct table table = {compare_column_count(comparison),
                          .slowest_ns = comparison->timings.items[comparison->timings.count - 1].ns_per_call};
    size_t total = 0;
    for (enum timing_column column = 0; column < table.columns; column++) {
        size_t *width = &table.widths[column];
        for (size_t row = 0; row <= comparison->timings.count; row++) {
            size_t own = style_width(&report->style, compare_cell(row ? &comparison->timings.items[row - 1] : NULL,
                                                                  column, report->style.unicode, arena));
            *width = own > *width ? own : *width;
        }
        total += GAP + *width;
    }
    if (total + GAP + BAR_WIDTH_MIN <= LINE_WIDTH)
        table.bar_width = LINE_WIDTH - total - GAP < BAR_WIDTH_MAX ? LINE_WIDTH - total - GAP : BAR_WIDTH_MAX;
    return table;
}

static void add_row(struct report *report, const struct table *table, const struct timing *timing,
                    struct arena *arena) {
    struct buf *out = &report->text;
    for (enum timing_column column = 0; column < table->columns; column++) {
        const char *cell = compare_cell(timing, column, report->style.unicode, arena);
        bool is_right = compare_column_is_numeric(column);
        buf_repeat(out, " ", GAP + (is_right ? table->widths[column] - style_width(&report->style, cell) : 0));
        style_add_padded(out, &report->style, timing ? TONE_PLAIN : TONE_FAINT, cell,
                         is_right || column + 1 == table->columns ? 0 : table->widths[column]);
        if (column != COLUMN_TIME || !table->bar_width)
            continue;
        size_t length =
            timing ? (size_t)fmax(1, round(timing->ns_per_call / table->slowest_ns * (double)table->bar_width)) : 0;
        buf_repeat(out, " ", GAP);
        buf_repeat(out, report->style.unicode ? "█" : "#", length);
        buf_repeat(out, " ", table->bar_width - length);
    }
    buf_putc(out, '\n');
}

static void add_line(struct report *report, const char *text) {
    buf_puts(&report->text, "  ");
    style_add_wrapped(&report->text, &report->style, text, 2, 4);
}

static void add_problem(struct report *report, const struct comparison *comparison) {
    struct arena arena = {0};
    struct buf *out = &report->text;
    const char *name = comparison->judged.binding.entry->name;
    buf_puts(out, report->totals.problems ? "\n" : "");
    style_add(out, &report->style, comparison_status(comparison) == EXIT_AS_EXPECTED ? TONE_GOOD : TONE_BAD, name);
    style_add_wrapped(out, &report->style, arena_printf(&arena, ": %s", compare_headline(comparison, &arena)),
                      style_width(&report->style, name), 2);
    if (comparison->agreement.counterexample)
        add_counterexample(report, comparison, &arena);
    if (comparison->timings.count) {
        struct table table = lay_out(report, comparison, &arena);
        buf_putc(out, '\n');
        for (size_t row = 0; row <= comparison->timings.count; row++)
            add_row(report, &table, row ? &comparison->timings.items[row - 1] : NULL, &arena);
        add_line(report, compare_timing_basis(comparison, &arena));
    }
    string_list caveats = compare_caveats(comparison, &arena);
    buf_puts(out, caveats.count ? "\n" : "");
    VEC_EACH (caveat, &caveats)
        add_line(report, *caveat);
    VEC_EACH (variant, &comparison->judged.variants)
        if (variant->verdict == VERDICT_CE && !variant->is_as_expected)
            style_add_block(out, &report->style, variant->message, strlen(variant->message), 0, COMPILER_LINES);
    arena_release(&arena);
}

const struct compare_format compare_text = {"text", true, add_problem, NULL};

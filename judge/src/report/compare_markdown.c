/* For a README or a pull request. */
#include "report/compare_report.h"
#include "report/markup.h"
#include "json/write.h"

enum { VALUE_BYTES = 200 };

static void add_line(struct buf *out, const char *before, const char *text, const char *after) {
    buf_puts(out, before);
    markup_add_markdown(out, text);
    buf_puts(out, after);
}

static void add_pair(struct buf *out, const char *name, const char *value) {
    add_line(out, "| ", name, " ");
    add_line(out, "| ", value, " |\n");
}

static void add_counterexample(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    const struct counterexample *found = comparison->agreement.counterexample;
    const struct field *field = &comparison->field;
    add_line(out, "\nThis is ", compare_counterexample_title(found, arena), ":\n\n| input | value |\n|---|---|\n");
    for (size_t i = 0; i < found->input.count; i++)
        add_pair(out, interface_input_name(&field->binding->interface, i),
                 json_brief(&found->input.items[i], VALUE_BYTES, arena));
    buf_puts(out, "\n| variant | answer |\n|---|---|\n");
    for (size_t i = 0; i < field->count; i++)
        if (found->outcomes[i].verdict != VERDICT_SKIPPED)
            add_pair(out, field->contenders[i].variant->label, compare_answer(&found->outcomes[i], VALUE_BYTES, arena));
}

static void add_timings(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    size_t columns = compare_column_count(comparison);
    buf_putc(out, '\n');
    for (size_t row = 0; row <= comparison->timings.count; row++) {
        for (enum timing_column column = 0; column < columns; column++)
            add_line(out, "| ", compare_cell(row ? &comparison->timings.items[row - 1] : NULL, column, true, arena),
                     " ");
        buf_puts(out, "|\n");
        for (enum timing_column column = 0; !row && column < columns; column++)
            buf_printf(out, "|%s%s", compare_column_is_numeric(column) ? "--:" : "---",
                       column + 1 == columns ? "|\n" : "");
    }
    add_line(out, "\n(", compare_timing_basis(comparison, arena), ")\n");
}

static void add_problem(struct report *report, const struct comparison *comparison) {
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&comparison->judged.binding.errors, &arena);
    add_line(out, report->totals.problems ? "\n## " : "## ", comparison->judged.binding.entry->name, "\n\n");
    add_line(out, "Result: ", compare_headline(comparison, &arena), ".\n");
    if (error)
        add_line(out, "\n> ", error, "\n");
    if (comparison->agreement.counterexample)
        add_counterexample(out, comparison, &arena);
    if (comparison->timings.count)
        add_timings(out, comparison, &arena);
    string_list caveats = compare_caveats(comparison, &arena);
    VEC_EACH (caveat, &caveats)
        add_line(out, caveat == caveats.items ? "\n- " : "- ", *caveat, "\n");
    arena_release(&arena);
}

const struct compare_format compare_markdown = {"markdown", false, add_problem, NULL};

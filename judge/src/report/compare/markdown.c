/* For a README or a pull request. */
#include "report/compare/report.h"
#include "report/shared/describe.h"
#include "report/shared/markup.h"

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
    const struct finding *found = comparison->problem.search.first;
    add_line(out, "\nThis is ", compare_counterexample_title(found, arena), ":\n\n| input | value |\n|---|---|\n");
    for (size_t i = 0; i < found->input.count; i++)
        add_pair(out, interface_input_name(&comparison->problem.judged.binding.interface, i),
                 describe_value(&found->input.items[i], VALUE_BYTES, arena));
    buf_puts(out, "\n| variant | answer |\n|---|---|\n");
    for (size_t i = 0; i < comparison->standings.count; i++)
        if (found->outcomes[i].verdict != VERDICT_SKIPPED)
            add_pair(out, comparison->standings.items[i].variant->label,
                     compare_answer(&found->outcomes[i], VALUE_BYTES, arena));
}

/* `timing` is NULL for the headings. */
static void add_row(struct buf *out, const struct comparison *comparison, const struct timing *timing,
                    struct arena *arena) {
    for (enum timing_column column = 0; column < COLUMN_COUNT; column++)
        if (compare_has_column(comparison, column))
            add_line(out, "| ", compare_cell(timing, column, true, arena), " ");
    buf_puts(out, "|\n");
}

static void add_timings(struct buf *out, const struct comparison *comparison, struct arena *arena) {
    buf_putc(out, '\n');
    add_row(out, comparison, NULL, arena);
    for (enum timing_column column = 0; column < COLUMN_COUNT; column++)
        if (compare_has_column(comparison, column))
            buf_puts(out, compare_column_is_numeric(column) ? "|--:" : "|---");
    buf_puts(out, "|\n");

    VEC_EACH (timing, &comparison->timings)
        add_row(out, comparison, timing, arena);
    add_line(out, "\n(", compare_timing_basis(comparison, arena), ")\n");
}

static void add_problem(struct report *report, const struct problem_result *result) {
    const struct comparison *comparison = RECORD_OF(struct comparison, result);
    struct buf *out = &report->text;
    struct arena arena = {0};
    const char *error = report_error_text(&comparison->problem.judged.binding.errors, &arena);
    add_line(out, report->totals.problems ? "\n## " : "## ", comparison->problem.judged.binding.entry->name, "\n\n");
    add_line(out, "Result: ", compare_headline(comparison, &arena), ".\n");
    if (error)
        add_line(out, "\n> ", error, "\n");
    if (comparison->problem.search.first)
        add_counterexample(out, comparison, &arena);
    if (comparison->timings.count)
        add_timings(out, comparison, &arena);
    string_list caveats = compare_caveats(comparison, &arena);
    VEC_EACH (caveat, &caveats)
        add_line(out, caveat == caveats.items ? "\n- " : "- ", *caveat, "\n");
    arena_release(&arena);
}

const struct report_format compare_markdown = {.name = "markdown", .add_problem = add_problem};

#include "report/shared/markup.h"
#include "report/table/table.h"

#define HEADER                                                                                                         \
    "| Problem | Variant | Verdict | Passed | Cases | First failure | Note |\n"                                        \
    "|---|---|---|--:|--:|---|---|\n"

static void add_cell(struct buf *out, const char *text) {
    buf_putc(out, ' ');
    if (text)
        markup_add_markdown(out, text);
    buf_puts(out, " |");
}

static void add_row(struct report *report, const struct table_row *row) {
    struct buf *out = &report->text;
    buf_putc(out, '|');
    add_cell(out, row->problem);
    add_cell(out, row->variant);
    buf_printf(out, " %s", report_mark(&(struct style){.unicode = true}, row->tone));
    add_cell(out, row->verdict);
    if (row->has_counts)
        buf_printf(out, " %zu | %zu |", row->passed, row->cases);
    else
        buf_puts(out, "  |  |");
    add_cell(out, row->failure);
    add_cell(out, row->note);
    buf_putc(out, '\n');
}

static void add_problem(struct report *report, const struct problem_result *result) {
    table_write_rows(report, result, add_row);
}

static void finish(struct report *report) {
    buf_putc(&report->text, '\n');
    table_add_totals(&report->text, report);
    report_enclose(report, HEADER, "\n");
}

const struct report_format table_markdown = {.name = "markdown", .add_problem = add_problem, .finish = finish};

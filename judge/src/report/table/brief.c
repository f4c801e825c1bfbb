/* Lines are never folded, so that grep and wc see one for each variant. */
#include "report/table/table.h"

#include <string.h>

/* In columns. A longer name overflows its column, rather than pushing every other line along. */
enum { GAP = 2, NAME_WIDTH_MAX = 32 };

struct columns {
    size_t problem, variant, verdict;
};

static size_t widen(size_t column, size_t width) {
    if (width > NAME_WIDTH_MAX)
        width = NAME_WIDTH_MAX;
    return width > column ? width : column;
}

static void add_line(struct report *report, const struct table_row *row, struct columns columns) {
    struct buf rest = {0};
    if (report->table->is_about_cases && row->has_counts && row->cases)
        buf_printf(&rest, "  %zu/%zu", row->passed, row->cases);
    if (row->failure)
        buf_printf(&rest, "  %s", row->failure);
    if (row->note)
        buf_printf(&rest, "  (%s)", row->note);

    struct buf *out = &report->text;
    const struct style *style = &report->style;
    style_add(out, style, row->tone, report_mark(style, row->tone));
    buf_putc(out, ' ');
    style_add_padded(out, style, TONE_STRONG, row->problem, columns.problem);
    buf_repeat(out, " ", GAP);
    style_add_padded(out, style, TONE_PLAIN, row->variant, columns.variant);
    buf_repeat(out, " ", GAP);
    style_add_padded(out, style, row->tone, row->verdict, rest.length ? columns.verdict : 0);
    style_add(out, style, TONE_PLAIN, buf_string(&rest));
    buf_putc(out, '\n');
    buf_release(&rest);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    struct arena arena = {0};
    table_row_list rows = table_take_rows(report, result, &arena);
    struct columns columns = {.problem = widen(0, report->problem_width)};
    VEC_EACH (row, &rows) {
        columns.variant = widen(columns.variant, style_width(&report->style, row->variant));
        columns.verdict = widen(columns.verdict, strlen(row->verdict));
    }

    VEC_EACH (row, &rows)
        add_line(report, row, columns);
    arena_release(&arena);
}

static void finish(struct report *report) {
    if (report->verdict_counts.count)
        buf_putc(&report->text, '\n');
    table_add_totals(&report->text, report);
    buf_putc(&report->text, '\n');
}

const struct report_format table_brief = {
    .name = "brief", .streams = true, .add_problem = add_problem, .finish = finish};

/* Lines are never folded, so that grep and wc see one for each variant. */
#include "report/table/table.h"

/* In columns. A longer name or verdict overflows its column, rather than pushing every other line along. Most titles
 * fit, and leave a passing line within a terminal's 80. */
enum { GAP = 2, NAME_WIDTH_MAX = 48, VERDICT_WIDTH = sizeof "not started" - 1 };

static size_t column_for(size_t name_width) {
    return name_width < NAME_WIDTH_MAX ? name_width : NAME_WIDTH_MAX;
}

static void add_line(struct report *report, const struct table_row *row) {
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
    style_add_padded(out, style, TONE_STRONG, row->problem, column_for(report->name_widths.problem));
    buf_repeat(out, " ", GAP);
    style_add_padded(out, style, TONE_PLAIN, row->variant, column_for(report->name_widths.variant));
    buf_repeat(out, " ", GAP);
    style_add_padded(out, style, row->tone, row->verdict, rest.length ? VERDICT_WIDTH : 0);
    style_add(out, style, TONE_PLAIN, buf_string(&rest));
    buf_putc(out, '\n');
    buf_release(&rest);
}

static void add_problem(struct report *report, const struct problem_result *result) {
    table_write_rows(report, result, add_line);
}

static void finish(struct report *report) {
    if (report->verdict_counts.count)
        buf_putc(&report->text, '\n');
    table_add_totals(&report->text, report);
    buf_putc(&report->text, '\n');
}

const struct report_format table_brief = {
    .name = "brief", .streams = true, .add_problem = add_problem, .finish = finish};

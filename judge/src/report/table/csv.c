/* RFC 4180's fields, in UTF-8, with a line feed after each row. */
#include "base/text.h"
#include "report/table/table.h"

#include <string.h>

#define HEADER "problem,variant,verdict,passed,cases,first failure,note\n"

/* Some spreadsheets trim a cell before they look at it. */
static bool looks_like_formula(const char *text) {
    return text_has("=+-@", text[strspn(text, " \t")]) || *text == '\t';
}

/* Where numbers have a decimal comma, spreadsheets split at semicolons, so those are quoted too. */
static void add_cell(struct buf *out, const char *text, char ending) {
    struct buf visible = {0};
    if (text)
        text_add_visible(&visible, text, strlen(text));
    const char *cell = buf_string(&visible);
    const char *quote = strpbrk(cell, ",;\"\t\n") ? "\"" : "";

    buf_puts(out, quote);
    if (looks_like_formula(cell))
        buf_putc(out, '\'');
    for (const char *at = cell; *at; at++) {
        if (*at == '"')
            buf_putc(out, '"');
        buf_putc(out, *at);
    }
    buf_puts(out, quote);
    buf_putc(out, ending);
    buf_release(&visible);
}

static void add_row(struct report *report, const struct table_row *row) {
    struct buf *out = &report->text;
    add_cell(out, row->problem, ',');
    add_cell(out, row->variant, ',');
    add_cell(out, row->verdict, ',');
    if (row->has_counts)
        buf_printf(out, "%zu,%zu,", row->passed, row->cases);
    else
        buf_puts(out, ",,");
    add_cell(out, row->failure, ',');
    add_cell(out, row->note, '\n');
}

static void add_problem(struct report *report, const struct problem_result *result) {
    table_write_rows(report, result, add_row);
}

static void finish(struct report *report) {
    report_enclose(report, HEADER, "");
}

const struct report_format table_csv = {.name = "csv", .add_problem = add_problem, .finish = finish};

#include "report/shared/rows.h"

#include "report/shared/grid.h"
#include "report/shared/window.h"

#include <string.h>

enum { LABEL_WIDTH_MAX = 20, LABEL_GAP = 2, BLOCK_LINES = 6 };

void rows_fit_label(struct rows *rows, const char *label) {
    size_t width = style_width(rows->style, label);
    if (width > rows->label_width && width <= LABEL_WIDTH_MAX)
        rows->label_width = width;
}

struct rows rows_for(struct buf *out, const struct style *style, const struct interface *interface, size_t indent,
                     struct arena *arena) {
    struct rows rows = {
        .out = out,
        .style = style,
        .indent = indent,
        .label_width = strlen("expected"), /* the longest of the fixed labels */
        .arena = arena,
    };
    for (size_t i = 0; i < interface_input_count(interface); i++)
        rows_fit_label(&rows, interface_input_name(interface, i));
    return rows;
}

static size_t value_column(const struct rows *rows) {
    return rows->indent + rows->label_width + LABEL_GAP;
}

static void add_label(const struct rows *rows, const char *label) {
    buf_repeat(rows->out, " ", rows->indent);
    style_add_padded(rows->out, rows->style, TONE_FAINT, label, rows->label_width);
    buf_repeat(rows->out, " ", LABEL_GAP);
}

void rows_add_wrapped(const struct rows *rows, const char *label, const char *text) {
    add_label(rows, label);
    style_add_wrapped(rows->out, rows->style, text, value_column(rows), value_column(rows));
}

void rows_add_list(const struct rows *rows, const char *label, const char *text) {
    add_label(rows, label);
    style_add_list(rows->out, rows->style, text, value_column(rows), value_column(rows));
}

void rows_add_command(const struct rows *rows, const char *label, const char *command) {
    add_label(rows, label);
    style_add(rows->out, rows->style, TONE_PLAIN, command);
    buf_putc(rows->out, '\n');
}

void rows_add_block(const struct rows *rows, const char *label, const char *text, size_t length) {
    if (!length)
        return;

    size_t max_lines = rows->is_uncropped ? SIZE_MAX : BLOCK_LINES;
    add_label(rows, label);
    style_add_block(rows->out, rows->style, text, length, value_column(rows), max_lines);
}

bool rows_add_grid(const struct rows *rows, const char *label, const struct value *value) {
    string_list lines = grid_lines(value, label, LINE_WIDTH - value_column(rows), rows->arena);
    for (size_t i = 0; i < lines.count; i++)
        rows_add_command(rows, i ? "" : label, lines.items[i]);
    return lines.count > 0;
}

size_t rows_add_value(const struct rows *rows, const char *label, const struct value *value,
                      const struct difference *difference) {
    if (rows_add_grid(rows, label, value))
        return 0;

    size_t width = LINE_WIDTH - value_column(rows);
    if (rows->is_uncropped)
        width = SIZE_MAX;

    struct window window = window_around(value, difference, width, rows->arena);
    rows_add_command(rows, label, window.text);
    return value_column(rows) + style_width(rows->style, window.before_focus);
}

#include "report/shared/grid.h"

#include "base/text.h"
#include "json/write.h"

#include <string.h>

enum { ROWS_MAX = 16, COLUMNS_MAX = 40, PAIR = 2 };

static bool is_named_as_grid(const char *name) {
    static const char *const words[] = {"grid", "board", "mat", "maze", "image", "map"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasestr(name, words[i]))
            return true;
    return false;
}

/* Pairs are mostly edges or intervals, and strings mostly words, so those count only under a grid's name. */
static bool is_small_grid(const struct value *value, const char *name) {
    if (value->kind != VALUE_ARRAY || value->count < 2 || value->count > ROWS_MAX)
        return false;

    const struct value *first = value->items;
    for (const struct value *row = first; row < first + value->count; row++) {
        bool is_sequence = row->kind == VALUE_ARRAY || row->kind == VALUE_STRING;
        if (!is_sequence || row->kind != first->kind || row->count != first->count)
            return false;
        for (size_t i = 0; row->kind == VALUE_ARRAY && i < row->count; i++)
            if (row->items[i].kind == VALUE_ARRAY)
                return false;
    }
    if (first->count < PAIR || first->count > COLUMNS_MAX)
        return false;
    return (first->kind == VALUE_ARRAY && first->count > PAIR) || is_named_as_grid(name);
}

static const char *shown(const struct value *value, size_t width, struct arena *arena) {
    struct buf text = {0};
    json_show(&text, value, width + 1);
    return buf_finish(&text, arena);
}

static size_t column_width(const struct value *grid, size_t column, size_t width, struct arena *arena) {
    size_t widest = 0;
    for (size_t row = 0; row < grid->count; row++) {
        size_t length = strlen(shown(&grid->items[row].items[column], width, arena));
        if (length > widest)
            widest = length;
    }
    return widest;
}

static const char *row_text(const struct value *grid, const struct value *row, size_t width, struct arena *arena) {
    if (row->kind == VALUE_STRING)
        return shown(row, width, arena);

    struct buf text = {0};
    for (size_t i = 0; i < row->count; i++)
        buf_printf(&text, "%c%*s", i ? ',' : '[', (int)column_width(grid, i, width, arena),
                   shown(&row->items[i], width, arena));
    buf_putc(&text, ']');
    return buf_finish(&text, arena);
}

string_list grid_lines(const struct value *value, const char *name, size_t width, struct arena *arena) {
    string_list lines = {0};
    if (!is_small_grid(value, name))
        return lines;

    for (size_t i = 0; i < value->count; i++) {
        const char *row = row_text(value, &value->items[i], width, arena);
        char before = i == 0 ? '[' : ' ';
        char after = i + 1 == value->count ? ']' : ',';
        const char *line = arena_printf(arena, "%c%s%c", before, row, after);
        if (strlen(line) > width)
            return (string_list){0};
        VEC_PUSH(arena, &lines, line);
    }
    return lines;
}

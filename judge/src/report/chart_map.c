/* An input is laid out by splitting it in two: its first half picks the column, and its second half the row.
 * The halves are of the inputs if there are several, and of the characters or items of the only one if not. */
#include "report/charts.h"
#include "report/markup.h"
#include "json/write.h"

#include <math.h>
#include <stdlib.h>

enum {
    SIDE = 512,
    CELL_MAX = 44,
    MARGIN_LEFT = 110,
    MARGIN_BOTTOM = 44,
    LABEL_BYTES = 12,
    CATEGORIES_MAX = 6,
    SPARSENESS_MAX = 6
};

struct map {
    const struct map_cell *cells;
    size_t count;
    struct value keys[2]; /* the distinct halves, sorted: columns, then rows; none if the cells just wrap */
    struct value answers; /* the distinct ones, sorted */
    size_t columns, rows;
    double cell;
    struct arena arena;
};

static struct value half_of(const struct value *input, int half) {
    const struct value *whole = input->count == 1 ? input->items : input;
    size_t middle = (whole->count + 1U) / 2, from = half ? middle : 0, count = half ? whole->count - middle : middle;
    if (whole->kind == VALUE_STRING)
        return value_text(whole->string + from, count);
    if (whole->kind != VALUE_ARRAY)
        return half ? (struct value){0} : *whole;
    return count == 1 ? whole->items[from] : value_array(whole->items + from, count);
}

/* `half` is -1 for the answers. */
static struct value distinct(struct map *map, int half) {
    struct value all = value_new_array(&map->arena, map->count);
    size_t count = 0;
    for (size_t i = 0; i < map->count; i++)
        all.items[i] = half < 0 ? map->cells[i].answer : half_of(&map->cells[i].input, half);
    value_sort(all.items, all.count);
    for (size_t i = 0; i < all.count; i++)
        if (!count || !value_equal(&all.items[count - 1], &all.items[i]))
            all.items[count++] = all.items[i];
    return value_array(all.items, count);
}

static int compare_values(const void *a, const void *b) {
    return value_compare(a, b);
}

static size_t index_in(const struct value *sorted, struct value value) {
    return (size_t)((const struct value *)bsearch(&value, sorted->items, sorted->count, sizeof value, compare_values) -
                    sorted->items);
}

static void lay_out(struct map *map) {
    map->answers = distinct(map, -1);
    map->columns = (map->keys[0] = distinct(map, 0)).count;
    map->rows = (map->keys[1] = distinct(map, 1)).count;
    if (map->rows == 1 || map->columns * map->rows > SPARSENESS_MAX * map->count || map->columns > SIDE / 2 ||
        map->rows > SIDE / 2) {
        map->keys[0] = map->keys[1] = (struct value){0};
        map->columns = map->count <= 100 ? 10 : 10 * (size_t)ceil(sqrt((double)map->count) / 10);
        map->rows = (map->count + map->columns - 1) / map->columns;
    }
    map->cell = fmin(CELL_MAX, floor(SIDE / (double)(map->columns > map->rows ? map->columns : map->rows)));
}

static void add_fill(struct buf *out, const struct map *map, struct value answer) {
    size_t index = index_in(&map->answers, answer);
    if (answer.kind == VALUE_BOOL)
        buf_printf(out, "class=\"%s\"", answer.boolean ? "true" : "false");
    else if (map->answers.count <= CATEGORIES_MAX)
        buf_printf(out, "class=\"s%zu\"", index);
    else
        buf_printf(out, "fill=\"hsl(212 65%% %.0f%%)\"", 92 - 70 * (double)index / (map->answers.count - 1));
}

/* Rows count upwards, as on a graph; cells that only wrap read downwards, as text does. */
static void add_cell(struct buf *out, struct map *map, size_t index) {
    const struct map_cell *cell = &map->cells[index];
    bool is_keyed = map->keys[0].count;
    double x = MARGIN_LEFT + map->cell * (double)(is_keyed ? index_in(&map->keys[0], half_of(&cell->input, 0))
                                                           : index % map->columns);
    double y = 1 + map->cell * (double)(is_keyed ? map->rows - 1 - index_in(&map->keys[1], half_of(&cell->input, 1))
                                                 : index / map->columns);
    buf_printf(out, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" ", x, y, map->cell, map->cell);
    add_fill(out, map, cell->answer);
    buf_puts(out, "><title>");
    markup_add_xml(
        out, arena_printf(&map->arena, "%s: %s%s",
                          json_brief(cell->input.count == 1 ? cell->input.items : &cell->input, 60, &map->arena),
                          json_brief(&cell->answer, 40, &map->arena), cell->is_split ? " (variants disagree)" : ""));
    buf_puts(out, "</title></rect>\n");
    if (cell->is_split)
        buf_printf(out, "<path class=\"split\" d=\"M%.0f %.0fl%.0f %.0fm0 -%.0fl-%.0f %.0f\"/>\n", x, y, map->cell,
                   map->cell, map->cell, map->cell, map->cell);
}

static const char *label_of(const struct value *key, struct arena *arena) {
    return key->kind == VALUE_STRING && key->count <= LABEL_BYTES ? arena_text(arena, key->string, key->count)
                                                                  : json_brief(key, LABEL_BYTES, arena);
}

static const char *axis_name(const struct interface *interface, int half, struct arena *arena) {
    size_t count = interface_input_count(interface), middle = (count + 1) / 2;
    struct buf names = {0};
    for (size_t i = half ? middle : 0; i < (half ? count : middle); i++)
        buf_join(&names, ", ", interface_input_name(interface, i));
    const char *joined = buf_finish(&names, arena);
    return count == 1
               ? arena_printf(arena, "%s, %s half", interface_input_name(interface, 0), half ? "second" : "first")
               : joined;
}

static void add_axes(struct buf *out, struct map *map, const struct interface *interface) {
    double bottom = map->cell * (double)map->rows;
    size_t row_step = (size_t)1 << (int)fmax(0, ceil(log2(16 / map->cell))),
           column_step = 2 * row_step - (map->cell >= 32);
    for (size_t row = 0; row < map->rows; row += row_step) {
        const struct value *first = &map->cells[map->keys[0].count ? 0 : row * map->columns].input;
        const struct value *key = map->keys[0].count  ? &map->keys[1].items[row]
                                  : first->count == 1 ? first->items
                                                      : first;
        double middle = map->cell * ((double)row + 0.5);
        chart_add_label(out, MARGIN_LEFT - 8, 5 + (map->keys[0].count ? bottom - middle : middle), "end",
                        label_of(key, &map->arena));
    }
    for (size_t column = 0; column < map->keys[0].count; column += column_step)
        chart_add_label(out, MARGIN_LEFT + map->cell * ((double)column + 0.5), bottom + 18, "middle",
                        label_of(&map->keys[0].items[column], &map->arena));
    chart_add_label(out, MARGIN_LEFT + map->cell * (double)map->columns / 2, bottom + 38, "middle",
                    map->keys[0].count ? axis_name(interface, 0, &map->arena) : "inputs in order, row by row");
    buf_printf(out, "<g transform=\"translate(16 %.0f) rotate(-90)\">", bottom / 2);
    chart_add_label(out, 0, 0, "middle", map->keys[0].count ? axis_name(interface, 1, &map->arena) : "");
    buf_puts(out, "</g>\n");
}

static void add_legend(struct buf *out, struct map *map) {
    size_t step = map->answers.count <= CATEGORIES_MAX ? 1 : map->answers.count - 1U, splits = 0;
    buf_puts(out, "<figcaption>");
    for (size_t i = 0; i < map->answers.count; i += step) {
        buf_printf(out,
                   "%s<svg class=\"swatch\" aria-hidden=\"true\" viewBox=\"0 0 9 9\"><rect width=\"9\" height=\"9\" ",
                   i && step > 1 ? "up to " : "");
        add_fill(out, map, map->answers.items[i]);
        buf_puts(out, "/></svg>");
        markup_add_xml(out, json_brief(&map->answers.items[i], 30, &map->arena));
        buf_putc(out, ' ');
    }
    for (size_t i = 0; i < map->count; i++)
        splits += map->cells[i].is_split;
    if (splits)
        buf_printf(out, "<span class=\"bad\">✕ the variants disagree (%zu of %zu)</span>", splits, map->count);
    buf_puts(out, "</figcaption>");
}

void chart_add_map(struct buf *out, const struct comparison *comparison) {
    struct map map = {.cells = comparison->agreement.map.items, .count = comparison->agreement.map.count};
    if (map.count < 2)
        return;
    lay_out(&map);
    buf_puts(out, "<h3>The answer to every input</h3>\n<figure>");
    chart_open(out, "map", MARGIN_LEFT + map.cell * (double)map.columns + 20,
               map.cell * (double)map.rows + MARGIN_BOTTOM, "A map of the answer to every possible input");
    for (size_t i = 0; i < map.count; i++)
        add_cell(out, &map, i);
    buf_printf(out, "<path class=\"frame\" d=\"M%d 1h%.0fv%.0fH%dz\"/>\n", MARGIN_LEFT, map.cell * (double)map.columns,
               map.cell * (double)map.rows, MARGIN_LEFT);
    add_axes(out, &map, &comparison->judged.binding.interface);
    buf_puts(out, "</svg>\n");
    add_legend(out, &map);
    buf_puts(out, "</figure>\n");
    arena_release(&map.arena);
}

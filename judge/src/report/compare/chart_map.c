/* An input is laid out by splitting it in two: its first half picks the column, and its second half the row.
 * The halves are of the inputs if there are several, and of the characters or items of the only one if not.
 * Where that would make a poor grid, the cells just wrap, in order. */
#include "report/compare/chart_map.h"

#include "report/compare/svg.h"
#include "report/shared/markup.h"
#include "json/write.h"

#include <math.h>
#include <stdlib.h>

/* The picture, in pixels. */
enum {
    SIDE_MAX = 512,
    CELL_MIN = 2,
    CELL_MAX = 44,
    WIDE_CELL = 32, /* has room for a label under every column */
    MARGIN_LEFT = 110,
    MARGIN_RIGHT = 20,
    MARGIN_TOP = 1,
    MARGIN_BOTTOM = 44,
    LABEL_HEIGHT = 16,
    ROW_LABEL_X = MARGIN_LEFT - 8,
    ROW_NAME_X = 16,
    TO_BASELINE = 5,      /* from the middle of a row */
    TO_COLUMN_LABEL = 18, /* from the bottom of the grid */
    TO_COLUMN_NAME = 38,
};

/* How much of a value is shown. */
enum { LABEL_BYTES = 12, LEGEND_BYTES = 30, TOOLTIP_INPUT_BYTES = 60, TOOLTIP_ANSWER_BYTES = 40 };

/* In percent, for the least answer and the greatest, when there are more answers than colours. */
enum { LIGHTNESS_FIRST = 92, LIGHTNESS_LAST = 22 };

enum {
    PLACES_PER_CELL_MAX = 6, /* a grid that is any emptier wraps instead */
    WRAP_MULTIPLE = 10,      /* wrapped rows are a multiple of this long */
};

enum half { HALF_FIRST, HALF_SECOND };

struct map {
    const struct map_cell *cells;
    size_t count;
    bool wraps; /* so the keys do not place the cells */

    /* Arrays of distinct values, sorted. */
    struct value column_keys;
    struct value row_keys;
    struct value answers;

    size_t columns;
    size_t rows;
    double cell_size;
    struct arena arena;
};

/* The only input, or else the array of all of them. */
static const struct value *whole_of(const struct value *inputs) {
    if (inputs->count == 1)
        return &inputs->items[0];
    return inputs;
}

struct slice {
    size_t from;
    size_t count;
};

/* The first half has the middle one of an odd number. */
static struct slice half_slice(size_t count, enum half half) {
    size_t middle = (count + 1) / 2;
    if (half == HALF_FIRST)
        return (struct slice){.from = 0, .count = middle};
    return (struct slice){.from = middle, .count = count - middle};
}

static struct value half_of(const struct value *inputs, enum half half) {
    const struct value *whole = whole_of(inputs);
    struct slice slice = half_slice(whole->count, half);
    if (whole->kind == VALUE_STRING)
        return value_text(whole->string + slice.from, slice.count);
    if (whole->kind == VALUE_ARRAY && slice.count == 1)
        return whole->items[slice.from];
    if (whole->kind == VALUE_ARRAY)
        return value_array(whole->items + slice.from, slice.count);

    /* A scalar cannot be split. */
    if (half == HALF_FIRST)
        return *whole;
    return (struct value){.kind = VALUE_NULL};
}

/* Sorts the array, and drops its repeats. */
static struct value distinct(struct value array) {
    value_sort(array.items, array.count);

    size_t kept = 0;
    for (size_t i = 0; i < array.count; i++) {
        if (kept == 0 || !value_equal(&array.items[kept - 1], &array.items[i]))
            array.items[kept++] = array.items[i];
    }
    return value_array(array.items, kept);
}

static struct value distinct_halves(struct map *map, enum half half) {
    struct value halves = value_new_array(&map->arena, map->count);
    for (size_t i = 0; i < map->count; i++)
        halves.items[i] = half_of(&map->cells[i].input, half);
    return distinct(halves);
}

static struct value distinct_answers(struct map *map) {
    struct value answers = value_new_array(&map->arena, map->count);
    for (size_t i = 0; i < map->count; i++)
        answers.items[i] = map->cells[i].answer;
    return distinct(answers);
}

static int compare_values(const void *a, const void *b) {
    return value_compare(a, b);
}

/* The value must be in the array. */
static size_t index_in(const struct value *sorted, struct value value) {
    const struct value *found = bsearch(&value, sorted->items, sorted->count, sizeof value, compare_values);
    return (size_t)(found - sorted->items);
}

static void lay_out(struct map *map) {
    map->answers = distinct_answers(map);
    map->column_keys = distinct_halves(map, HALF_FIRST);
    map->row_keys = distinct_halves(map, HALF_SECOND);
    map->columns = map->column_keys.count;
    map->rows = map->row_keys.count;

    bool is_sparse = map->columns * map->rows > PLACES_PER_CELL_MAX * map->count;
    bool is_too_large = map->columns > SIDE_MAX / CELL_MIN || map->rows > SIDE_MAX / CELL_MIN;
    map->wraps = map->rows == 1 || is_sparse || is_too_large;
    if (map->wraps) {
        double square_side = sqrt((double)map->count);
        map->columns = WRAP_MULTIPLE * (size_t)ceil(square_side / WRAP_MULTIPLE);
        map->rows = (map->count + map->columns - 1) / map->columns;
    }

    double longer_side = fmax((double)map->columns, (double)map->rows);
    map->cell_size = fmin(CELL_MAX, floor(SIDE_MAX / longer_side));
}

static double grid_width(const struct map *map) {
    return map->cell_size * (double)map->columns;
}

static double grid_height(const struct map *map) {
    return map->cell_size * (double)map->rows;
}

/* Whether each answer can have a colour of its own. If not, they get shades of one. */
static bool has_few_answers(const struct map *map) {
    return map->answers.count <= SVG_SERIES_COLOURS;
}

/* The attribute that colours a shape for this answer. */
static void add_fill(struct buf *out, const struct map *map, struct value answer) {
    size_t index = index_in(&map->answers, answer);
    if (answer.kind == VALUE_BOOL) {
        buf_printf(out, "class=\"%s\"", answer.boolean ? "true" : "false");
    } else if (has_few_answers(map)) {
        buf_printf(out, "class=\"s%zu\"", index);
    } else {
        double darkening = (LIGHTNESS_FIRST - LIGHTNESS_LAST) * (double)index / (map->answers.count - 1);
        buf_printf(out, "fill=\"hsl(212 65%% %.0f%%)\"", LIGHTNESS_FIRST - darkening);
    }
}

static size_t column_of(const struct map *map, size_t index) {
    if (map->wraps)
        return index % map->columns;
    return index_in(&map->column_keys, half_of(&map->cells[index].input, HALF_FIRST));
}

/* From the top. Keys count upwards, as on a graph; cells that only wrap read downwards, as text does. */
static size_t row_of(const struct map *map, size_t index) {
    if (map->wraps)
        return index / map->columns;
    return map->rows - 1 - index_in(&map->row_keys, half_of(&map->cells[index].input, HALF_SECOND));
}

static void add_tooltip(struct buf *out, const struct map_cell *cell, struct arena *arena) {
    const char *input = json_brief(whole_of(&cell->input), TOOLTIP_INPUT_BYTES, arena);
    const char *answer = json_brief(&cell->answer, TOOLTIP_ANSWER_BYTES, arena);

    buf_puts(out, "<title>");
    markup_add_xml(out, arena_printf(arena, "%s: %s", input, answer));
    if (cell->is_split)
        buf_puts(out, " (variants disagree)");
    buf_puts(out, "</title>");
}

static void add_cross(struct buf *out, double x, double y, double size) {
    buf_printf(out, "<path class=\"split\" d=\"M%.0f %.0fl%.0f %.0f", x, y, size, size);
    buf_printf(out, "m0 -%.0fl-%.0f %.0f\"/>\n", size, size, size);
}

static void add_cell(struct buf *out, struct map *map, size_t index) {
    const struct map_cell *cell = &map->cells[index];
    double size = map->cell_size;
    double x = MARGIN_LEFT + size * (double)column_of(map, index);
    double y = MARGIN_TOP + size * (double)row_of(map, index);

    buf_printf(out, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" ", x, y, size, size);
    add_fill(out, map, cell->answer);
    buf_putc(out, '>');
    add_tooltip(out, cell, &map->arena);
    buf_puts(out, "</rect>\n");

    if (cell->is_split)
        add_cross(out, x, y, size);
}

static void add_frame(struct buf *out, const struct map *map) {
    buf_printf(out, "<path class=\"frame\" d=\"M%d %d", MARGIN_LEFT, MARGIN_TOP);
    buf_printf(out, "h%.0fv%.0fH%dz\"/>\n", grid_width(map), grid_height(map), MARGIN_LEFT);
}

/* A short string goes without its quotes. */
static const char *label_of(const struct value *key, struct arena *arena) {
    if (key->kind == VALUE_STRING && key->count <= LABEL_BYTES)
        return arena_text(arena, key->string, key->count);
    return json_brief(key, LABEL_BYTES, arena);
}

/* The least power of two of rows that is as tall as a label. */
static size_t rows_per_label(const struct map *map) {
    return (size_t)1 << (int)fmax(0, ceil(log2(LABEL_HEIGHT / map->cell_size)));
}

/* A row is labelled with its key or, if the cells wrap, with its first input. */
static void add_row_labels(struct buf *out, struct map *map) {
    size_t step = rows_per_label(map);
    for (size_t row = 0; row < map->rows; row += step) {
        const struct value *key;
        double y = map->cell_size * ((double)row + 0.5);
        if (map->wraps) {
            key = whole_of(&map->cells[row * map->columns].input);
        } else {
            key = &map->row_keys.items[row];
            y = grid_height(map) - y;
        }
        svg_add_label(out, ROW_LABEL_X, y + TO_BASELINE, "end", label_of(key, &map->arena));
    }
}

static void add_column_labels(struct buf *out, struct map *map) {
    /* A label is about twice as wide as it is tall. */
    size_t step = 2 * rows_per_label(map);
    if (map->cell_size >= WIDE_CELL)
        step = 1;

    double y = grid_height(map) + TO_COLUMN_LABEL;
    for (size_t column = 0; column < map->columns; column += step) {
        double x = MARGIN_LEFT + map->cell_size * ((double)column + 0.5);
        svg_add_label(out, x, y, "middle", label_of(&map->column_keys.items[column], &map->arena));
    }
}

static const char *axis_name(const struct interface *interface, enum half half, struct arena *arena) {
    size_t count = interface_input_count(interface);
    if (count == 1) {
        const char *which = half == HALF_FIRST ? "first" : "second";
        return arena_printf(arena, "%s, %s half", interface_input_name(interface, 0), which);
    }

    struct slice slice = half_slice(count, half);
    struct buf names = {0};
    for (size_t i = 0; i < slice.count; i++)
        buf_join(&names, ", ", interface_input_name(interface, slice.from + i));
    return buf_finish(&names, arena);
}

static void add_axes(struct buf *out, struct map *map, const struct interface *interface) {
    const char *column_name = "inputs in order, row by row";
    const char *row_name = "";
    add_row_labels(out, map);
    if (!map->wraps) {
        add_column_labels(out, map);
        column_name = axis_name(interface, HALF_FIRST, &map->arena);
        row_name = axis_name(interface, HALF_SECOND, &map->arena);
    }

    double middle_x = MARGIN_LEFT + grid_width(map) / 2;
    svg_add_label(out, middle_x, grid_height(map) + TO_COLUMN_NAME, "middle", column_name);

    buf_printf(out, "<g transform=\"translate(%d %.0f) rotate(-90)\">", ROW_NAME_X, grid_height(map) / 2);
    svg_add_label(out, 0, 0, "middle", row_name);
    buf_puts(out, "</g>\n");
}

static void add_legend_entry(struct buf *out, struct map *map, size_t index) {
    const struct value *answer = &map->answers.items[index];
    buf_puts(out, "<svg class=\"swatch\" aria-hidden=\"true\" viewBox=\"0 0 9 9\">");
    buf_puts(out, "<rect width=\"9\" height=\"9\" ");
    add_fill(out, map, *answer);
    buf_puts(out, "/></svg>");

    markup_add_xml(out, json_brief(answer, LEGEND_BYTES, &map->arena));
    buf_putc(out, ' ');
}

static size_t count_disagreements(const struct map *map) {
    size_t count = 0;
    for (size_t i = 0; i < map->count; i++) {
        if (map->cells[i].is_split)
            count++;
    }
    return count;
}

static void add_legend(struct buf *out, struct map *map) {
    buf_puts(out, "<figcaption>");
    if (has_few_answers(map)) {
        for (size_t i = 0; i < map->answers.count; i++)
            add_legend_entry(out, map, i);
    } else {
        add_legend_entry(out, map, 0);
        buf_puts(out, "up to ");
        add_legend_entry(out, map, map->answers.count - 1U);
    }

    size_t disagreements = count_disagreements(map);
    if (disagreements)
        buf_printf(out, "<span class=\"bad\">✕ the variants disagree (%zu of %zu)</span>", disagreements, map->count);
    buf_puts(out, "</figcaption>");
}

void chart_add_map(struct buf *out, const struct comparison *comparison) {
    struct map map = {.cells = comparison->map.items, .count = comparison->map.count};
    if (map.count < 2)
        return;
    lay_out(&map);

    buf_puts(out, "<h3>The answer to every input</h3>\n<figure>");
    double width = MARGIN_LEFT + grid_width(&map) + MARGIN_RIGHT;
    double height = grid_height(&map) + MARGIN_BOTTOM;
    svg_open(out, "map", width, height, "A map of the answer to every possible input");
    for (size_t i = 0; i < map.count; i++)
        add_cell(out, &map, i);
    add_frame(out, &map);
    add_axes(out, &map, &comparison->problem.judged.binding.interface);
    svg_close(out);

    add_legend(out, &map);
    buf_puts(out, "</figure>\n");
    arena_release(&map.arena);
}

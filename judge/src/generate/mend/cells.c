#include "generate/mend/cells.h"

#include "constraints/rules/items.h"
#include "generate/dice.h"

struct finding_cells {
    struct drawing *drawing;
    const struct path *path;
    drawn_cell_list cells;
    struct arena *scratch;
};

/* A string is copied first, since it may be shared with a sketch or with another item. */
static bool add_cells(void *context, struct value *holder, const struct place *place) {
    struct finding_cells *finding = context;
    char *text = NULL;
    if (holder->kind == VALUE_STRING) {
        text = arena_text(finding->drawing->arena, holder->string, holder->count);
        holder->string = text;
    }

    for (size_t i = 0; i < holder->count; i++) {
        struct drawn_cell cell = {.place = place_with(*place, i)};
        if (text)
            cell.character = &text[i];
        else
            cell.value = &holder->items[i];
        bool is_there = text || cell.value->kind != VALUE_NULL;
        if (is_there && scope_reaches(&finding->drawing->scope, finding->path, &cell.place))
            VEC_PUSH(finding->scratch, &finding->cells, cell);
    }
    return true;
}

drawn_cell_list cells_find(struct drawing *drawing, const struct quantity *items, struct arena *scratch) {
    struct finding_cells finding = {.drawing = drawing, .path = &items->path, .scratch = scratch};
    const struct path *holders = &drawing_quantity(drawing, items->holder)->path;
    scope_visit(&drawing->scope, holders, (struct place){0}, add_cells, &finding);

    struct drawn_cell *cells = finding.cells.items;
    for (size_t i = finding.cells.count; i > 1; i--) {
        size_t other = dice_index(&drawing->maker->random, i);
        struct drawn_cell cell = cells[i - 1];
        cells[i - 1] = cells[other];
        cells[other] = cell;
    }
    return finding.cells;
}

long double cells_number(const struct drawn_cell *cell) {
    return cell->value ? scope_number(cell->value) : (unsigned char)*cell->character;
}

void cells_set(struct drawing *drawing, const struct drawn_cell *cell, struct type type, long double number) {
    if (cell->value)
        *cell->value = items_make(number, type, drawing->arena);
    else
        *cell->character = (char)number;
}

struct domain cells_domain(struct drawing *drawing, const struct drawn_cell *cell, struct type type) {
    struct domain domain = solver_domain(&drawing->scope, drawing->ranges, &cell->place, MEASURE_VALUE);
    return drawing_close(drawing, domain, type, cell->place.input, false);
}

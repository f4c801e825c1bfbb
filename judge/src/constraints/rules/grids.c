/* Rules about a grid of whole numbers as a whole. */
#include "constraints/rules/graph.h"
#include "constraints/rules/items.h"

enum { ISLAND_ATTEMPTS = 16 };

static bool rises_row_after_row(const struct rule_site *site) {
    long double last = -INFINITY;
    for (size_t row = 0; row < site->value->count; row++) {
        for (size_t column = 0; column < site->value->items[row].count; column++) {
            long double number = scope_number(&site->value->items[row].items[column]);
            if (number < last || (column == 0 && number == last))
                return false;
            last = number;
        }
    }
    return true;
}

/* Each row takes values above those of the row before, and leaves one for each row to come. */
static void sort_row_after_row(const struct rule_site *site, const struct mender *mender) {
    struct value *rows = site->value->items;
    value_list cells = {0};
    for (size_t row = 0; row < site->value->count; row++)
        for (size_t column = 0; column < rows[row].count; column++)
            VEC_PUSH(site->arena, &cells, rows[row].items[column]);
    value_sort(cells.items, cells.count);

    struct range range = mender->domain(mender, place_with(place_with(site->place, 0), 0), MEASURE_VALUE).range;
    long double least = range.least;
    const struct value *next = cells.items;
    for (size_t row = 0; row < site->value->count; row++) {
        long double most = range.most - (long double)(site->value->count - 1 - row);
        for (size_t column = 0; column < rows[row].count; column++) {
            least = range_clamp((struct range){least, most}, scope_number(next++));
            rows[row].items[column] = value_whole(least);
        }
        least++;
    }
}

/* The cells are numbered row by row. An island is a part of them that is land. */
struct islands {
    const struct value *rows;
    size_t width;
    struct components parts;
    size_t *sizes; /* by the leader of each */
    size_t count;
};

/* NULL outside the grid. */
static struct value *cell_at(const struct value *rows, size_t row, size_t column) {
    return row < rows->count && column < rows->items[row].count ? &rows->items[row].items[column] : NULL;
}

static bool is_land(const struct value *rows, size_t row, size_t column) {
    const struct value *cell = cell_at(rows, row, column);
    return cell && scope_number(cell) != 0;
}

static struct islands find_islands(const struct value *rows, struct arena *arena) {
    struct islands islands = {.rows = rows};
    for (size_t row = 0; row < rows->count; row++)
        if (rows->items[row].count > islands.width)
            islands.width = rows->items[row].count;

    size_t width = islands.width;
    islands.parts = components_make(rows->count * width, arena);
    islands.sizes = ARENA_NEW(arena, size_t, rows->count * width);
    for (size_t cell = 0; cell < rows->count * width; cell++) {
        if (is_land(rows, cell / width, cell % width) && is_land(rows, cell / width + 1, cell % width))
            components_join(&islands.parts, cell, cell + width);
        if (is_land(rows, cell / width, cell % width) && is_land(rows, cell / width, cell % width + 1))
            components_join(&islands.parts, cell, cell + 1);
    }
    for (size_t cell = 0; cell < rows->count * width; cell++)
        if (is_land(rows, cell / width, cell % width))
            islands.count += islands.sizes[components_leader(&islands.parts, cell)]++ == 0;
    return islands;
}

static long double islands_wanted(const struct rule_site *site) {
    return site->rule->number ? scope_evaluate(site->scope, site->rule->number) : 1;
}

static bool has_islands(const struct rule_site *site) {
    return (long double)find_islands(site->value, site->arena).count == islands_wanted(site);
}

/* A cell in a corner is the one most easily cut off in a small grid. */
static void raise_island(const struct rule_site *site, const struct islands *islands, struct random *random) {
    size_t row = random_up_to(random, islands->rows->count - 1U);
    size_t column = random_up_to(random, islands->width - 1);
    if (random_up_to(random, 1)) {
        row = row % 2 * (islands->rows->count - 1U);
        column = column % 2 * (islands->width - 1);
    }

    struct value *cells[] = {cell_at(site->value, row, column), cell_at(site->value, row - 1, column),
                             cell_at(site->value, row + 1, column), cell_at(site->value, row, column - 1),
                             cell_at(site->value, row, column + 1)};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        if (cells[i])
            *cells[i] = value_int(i == 0);
}

static void keep_largest_islands(const struct rule_site *site, const struct islands *islands, size_t kept) {
    size_t cells = islands->rows->count * islands->width;
    long double *sizes = ARENA_NEW(site->arena, long double, cells);
    for (size_t cell = 0; cell < cells; cell++)
        sizes[cell] = (long double)islands->sizes[cell];

    const size_t *by_size = items_by_size(sizes, cells, site->arena);
    bool *is_kept = ARENA_NEW(site->arena, bool, cells);
    for (size_t i = cells - kept; i < cells; i++)
        is_kept[by_size[i]] = true;
    for (size_t cell = 0; cell < cells; cell++)
        if (is_land(site->value, cell / islands->width, cell % islands->width) &&
            !is_kept[components_leader(&islands->parts, cell)])
            *cell_at(site->value, cell / islands->width, cell % islands->width) = value_int(0);
}

static void mend_islands(const struct rule_site *site, const struct mender *mender) {
    long double wanted = islands_wanted(site);
    struct islands islands = find_islands(site->value, site->arena);
    for (int attempt = 0; islands.width && attempt < ISLAND_ATTEMPTS && (long double)islands.count < wanted;
         attempt++) {
        size_t missing = (size_t)number_min(wanted - (long double)islands.count, (long double)islands.parts.count);
        for (size_t i = 0; i < missing; i++)
            raise_island(site, &islands, mender->random);
        islands = find_islands(site->value, site->arena);
    }
    if (wanted >= 0 && (long double)islands.count > wanted)
        keep_largest_islands(site, &islands, (size_t)wanted);
}

#define OF_A_GRID .applies_to = type_is_integer_grid, .needs = "a grid of whole numbers", .mend_order = MEND_ORDER

const struct rule_kind rules_of_grids[] = {
    {.phrase = "is sorted row after row",
     OF_A_GRID,
     .cause = "has a row that is not sorted, or does not start above the end of the one before",
     .holds = rises_row_after_row,
     .mend = sort_row_after_row},
    {.phrase = "has one island",
     OF_A_GRID,
     .cause = "does not have exactly one island",
     .holds = has_islands,
     .mend = mend_islands},
    {.phrase = "has <number> islands",
     OF_A_GRID,
     .cause = "does not have exactly <> islands",
     .holds = has_islands,
     .mend = mend_islands},
    {0},
};

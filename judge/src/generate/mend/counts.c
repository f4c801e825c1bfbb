#include "generate/mend/counts.h"

#include "constraints/model/check.h"
#include "constraints/rules/items.h"
#include "generate/mend/cells.h"
#include "generate/mend/variety.h"
#include "generate/singles.h"

#include <string.h>

enum { FIRST_GUESSES = 2, LAST_GUESSES = 24, FAILURES_MAX = 4096 };

/* One cell, while a number is sought that makes it count, or stop counting. */
struct change {
    struct drawing *drawing;
    size_t count; /* the quantity */
    bool should_count;
    const struct drawn_cell *cell;
    struct domain domain;
    uint64_t earlier; /* what count_earlier gave before the change */
};

/* A bit for each of the counts that have been mended already, and that the cell counts towards. */
static uint64_t count_earlier(const struct change *change) {
    struct drawing *drawing = change->drawing;
    const struct place *place = &change->cell->place;
    uint64_t bits = 0;
    for (size_t id = 0; id < change->count; id++) {
        const struct quantity *count = drawing_quantity(drawing, id);
        if (count->test && count->path.method == drawing->scope.method && count->path.input == place->input &&
            count->path.depth == place->depth)
            bits = bits << 1 | scope_counts(&drawing->scope, count, place);
    }
    return bits;
}

static bool keeps_relations(const struct change *change) {
    struct drawing *drawing = change->drawing;
    struct place place = change->cell->place;
    struct range number = range_point(cells_number(change->cell));
    if (range_is_empty(solver_narrow_item(&drawing->scope, drawing->ranges, &place, MEASURE_VALUE, number)))
        return false;
    return check_item(&drawing->scope, place);
}

static bool try_number(const struct change *change, long double number) {
    struct drawing *drawing = change->drawing;
    const struct quantity *count = drawing_quantity(drawing, change->count);
    if (number != number_floor(number) || !domain_has(&change->domain, number))
        return false;

    cells_set(drawing, change->cell, count->path.type, number);
    return scope_counts(&drawing->scope, count, &change->cell->place) == change->should_count &&
           count_earlier(change) == change->earlier && keeps_relations(change);
}

static bool try_around(const struct change *change, long double number) {
    return try_number(change, number) || try_number(change, number + 1) || try_number(change, number - 1);
}

static bool try_guesses(const struct change *change, int guesses) {
    uint64_t last_rank = domain_last_rank(&change->domain);
    for (int i = 0; i < guesses; i++)
        if (try_number(change, domain_at(&change->domain, random_up_to(&change->drawing->maker->random, last_rank))))
            return true;
    return false;
}

/* A test such as `nums[i] == k` is rarely passed by chance, but it names the number. */
static bool try_named_numbers(const struct change *change) {
    struct scope *scope = &change->drawing->scope;
    const struct quantity *count = drawing_quantity(change->drawing, change->count);
    VEC_EACH (alternatives, &count->test->clauses) {
        VEC_EACH (inequality, alternatives) {
            scope_unbind(scope);
            scope_bind(scope, &count->path, &change->cell->place);
            long double left = scope_evaluate(scope, inequality->left);
            long double right = scope_evaluate(scope, inequality->right);
            if (try_around(change, right) || try_around(change, left))
                return true;
        }
    }
    return false;
}

static bool change_cell(struct change *change) {
    struct type type = drawing_quantity(change->drawing, change->count)->path.type;
    long double before = cells_number(change->cell);
    change->domain = cells_domain(change->drawing, change->cell, type);
    change->earlier = count_earlier(change);
    if (range_is_empty(change->domain.range))
        return false;
    if (try_guesses(change, FIRST_GUESSES) || try_named_numbers(change) || try_around(change, before) ||
        try_guesses(change, LAST_GUESSES))
        return true;

    cells_set(change->drawing, change->cell, type, before);
    return false;
}

static void mend_count(struct drawing *drawing, size_t id) {
    const struct quantity *count = drawing_quantity(drawing, id);
    const struct quantity *items = drawing_quantity(drawing, count->gathered);
    long double found = drawing_measure(drawing, id);
    if (isnan(found) || !singles_fix_near(drawing, id, found))
        return;

    long double wanted = drawing->ranges[id].least;
    if (found == wanted || items->measure != MEASURE_VALUE || !type_is_countable(items->path.type))
        return;

    struct arena scratch = {0};
    drawn_cell_list cells = cells_find(drawing, items, &scratch);
    struct change change = {.drawing = drawing, .count = id, .should_count = found < wanted};
    size_t failures = 0;
    for (size_t i = 0; i < cells.count && found != wanted && failures < FAILURES_MAX; i++) {
        change.cell = &cells.items[i];
        if (scope_counts(&drawing->scope, count, &change.cell->place) == change.should_count)
            continue;

        bool is_changed = change_cell(&change);
        failures = is_changed ? 0 : failures + 1;
        if (is_changed)
            found += change.should_count ? 1 : -1;
    }
    arena_release(&scratch);
}

/* Each count is fixed in turn, so that the next one suits it. Rules may yet change the input, so that is taken back. */
void counts_mend(struct drawing *drawing, int input) {
    const struct constraints *constraints = drawing->maker->constraints;
    size_t bytes = constraints->quantities.count * sizeof *drawing->ranges;
    const struct range *before = NULL;
    VEC_EACH (id, &constraints->methods[drawing->scope.method].quantities) {
        const struct quantity *quantity = drawing_quantity(drawing, *id);
        if (quantity->path.input != input || (!quantity->test && quantity->measure != MEASURE_FREQUENCY))
            continue;

        if (!before)
            before = arena_copy(drawing->arena, drawing->ranges, bytes);
        if (quantity->test)
            mend_count(drawing, *id);
        else
            variety_mend(drawing, *id);
    }
    if (before)
        memcpy(drawing->ranges, before, bytes);
}

#include "search/shrink/shrink_values.h"

#include "search/inputs/parts.h"

enum { SMALL_STEPS = 4 };

static cell_list cells_in(struct shrinker *shrinker, const struct value *sketch) {
    return cells_of(shrinker->interface, sketch, &shrinker->scratch);
}

/* All of them at once, then by halves, and so on. */
static void zero_stretches(struct shrinker *shrinker) {
    struct value sketch = shrinker_sketch(shrinker);
    size_t total = cells_in(shrinker, &sketch).count;
    for (size_t count = total; count > 1; count /= 2) {
        for (size_t start = 0; start < total && !shrinker_is_spent(shrinker); start += count) {
            sketch = shrinker_sketch(shrinker);
            cell_list cells = cells_in(shrinker, &sketch);
            for (size_t i = start; i < start + count && i < cells.count; i++)
                cell_set(cells.items[i], 0);
            shrinker_offer(shrinker, &sketch);
        }
    }
}

/* Each number becomes its rank among them all, which keeps their order. */
static void rank_numbers(struct shrinker *shrinker) {
    enum { RANKED_MAX = 256 };
    struct value sketch = shrinker_sketch(shrinker);
    cell_list cells = cells_in(shrinker, &sketch);
    if (cells.count > RANKED_MAX)
        return;

    long double ranks[RANKED_MAX] = {0};
    for (size_t i = 0; i < cells.count; i++) {
        ranks[i] = 1;
        VEC_EACH (other, &cells)
            ranks[i] += !cell_is_character(*other) && cell_get(*other) < cell_get(cells.items[i]);
    }
    for (size_t i = 0; i < cells.count; i++)
        if (!cell_is_character(cells.items[i]))
            cell_set(cells.items[i], ranks[i]);
    shrinker_offer(shrinker, &sketch);
}

/* Gives the cell the number, and `with_equals` every cell that has its value too. */
static bool try_number(struct shrinker *shrinker, size_t index, long double number, bool with_equals) {
    struct value sketch = shrinker_sketch(shrinker);
    cell_list cells = cells_in(shrinker, &sketch);
    if (index >= cells.count)
        return false;

    struct cell cell = cells.items[index];
    long double old = cell_get(cell);
    VEC_EACH (other, &cells)
        if (with_equals && cell_get(*other) == old && cell_is_character(*other) == cell_is_character(cell))
            cell_set(*other, number);
    cell_set(cell, number);
    return shrinker_offer(shrinker, &sketch);
}

/* 0 if the input no longer has such a cell. */
static long double number_at(struct shrinker *shrinker, size_t index) {
    struct value sketch = shrinker_sketch(shrinker);
    cell_list cells = cells_in(shrinker, &sketch);
    return index < cells.count ? cell_get(cells.items[index]) : 0;
}

/* Bisects between zero and the number. A neighbour is tried too, in case only every other number will do. */
static void lower_cell(struct shrinker *shrinker, size_t index, bool with_equals) {
    long double failing = number_at(shrinker, index);
    if (failing == 0 || try_number(shrinker, index, 0, with_equals))
        return;
    if (failing < 0 && try_number(shrinker, index, -failing, with_equals))
        failing = -failing;

    long double sign = failing < 0 ? -1 : 1;
    for (int small = 1; small <= SMALL_STEPS && small < fabsl(failing); small++)
        if (try_number(shrinker, index, sign * small, with_equals))
            return;

    long double passing = 0;
    while (fabsl(failing - passing) > 1 && !shrinker_is_spent(shrinker)) {
        long double middle = passing + truncl((failing - passing) / 2);
        if (middle == passing)
            return;
        if (try_number(shrinker, index, middle, with_equals))
            failing = middle;
        else if (middle - sign != passing && try_number(shrinker, index, middle - sign, with_equals))
            failing = middle - sign;
        else
            passing = middle;
    }
}

void shrink_values_at_once(struct shrinker *shrinker) {
    struct value sketch = shrinker_sketch(shrinker);
    cell_list cells = cells_in(shrinker, &sketch);
    VEC_EACH (cell, &cells)
        cell_set(*cell, 0);
    shrinker_offer(shrinker, &sketch);
}

void shrink_values(struct shrinker *shrinker) {
    zero_stretches(shrinker);
    rank_numbers(shrinker);

    struct value sketch = shrinker_sketch(shrinker);
    size_t count = cells_in(shrinker, &sketch).count;
    for (size_t index = 0; index < count && !shrinker_is_spent(shrinker); index++) {
        lower_cell(shrinker, index, true);
        lower_cell(shrinker, index, false);
    }
}

#include "generate/singles.h"

#include "constraints/rules/items.h"
#include "generate/dice.h"

#include <string.h>

enum { NEIGHBOURS_TRIED = 4, LISTED_LENGTH_MAX = 100000 };

static void copy_ranges(const struct drawing *drawing, struct range *to, const struct range *from) {
    memcpy(to, from, drawing->maker->constraints->quantities.count * sizeof *to);
}

/* Narrows a copy of the ranges, which is left in `saved`. */
static bool is_possible(struct drawing *drawing, size_t id, struct range range) {
    const struct quantity *quantity = drawing_quantity(drawing, id);
    range = range_meet(range, drawing->ranges[id]);
    if (quantity->set)
        range = number_set_narrow(quantity->set, range);
    if (range_is_empty(range))
        return false;

    copy_ranges(drawing, drawing->saved, drawing->ranges);
    drawing->saved[id] = range;
    return solver_propagate(drawing->maker->constraints, drawing->scope.method, drawing->saved) &&
           !range_is_empty(drawing->saved[id]);
}

bool singles_fix(struct drawing *drawing, size_t id, long double number) {
    if (range_is_point(drawing->ranges[id]))
        return drawing->ranges[id].least == number;
    if (!is_possible(drawing, id, range_point(number)))
        return false;
    copy_ranges(drawing, drawing->ranges, drawing->saved);
    return true;
}

/* Between a possible number and one that is not, the possible one nearest the other, if possible ones lie together. */
static long double bisect(struct drawing *drawing, size_t id, long double possible, long double impossible) {
    while (fabsl(impossible - possible) > 1) {
        long double middle = possible + number_floor((impossible - possible) / 2);
        if (is_possible(drawing, id, range_point(middle)))
            possible = middle;
        else
            impossible = middle;
    }
    return possible;
}

/* Narrowing is not exact, so a number within the range may still prove impossible. Then one near it is taken. */
static bool fix_near(struct drawing *drawing, size_t id, long double wanted, struct range range) {
    wanted = range_clamp(range, wanted);
    if (singles_fix(drawing, id, wanted))
        return true;
    if (drawing->maker->odometer)
        return false;

    if (is_possible(drawing, id, range_up_to(wanted)) && singles_fix(drawing, id, drawing->saved[id].most))
        return true;
    if (is_possible(drawing, id, range_from(wanted)) && singles_fix(drawing, id, drawing->saved[id].least))
        return true;
    for (int step = 1; step <= NEIGHBOURS_TRIED; step++)
        if (singles_fix(drawing, id, wanted - step) || singles_fix(drawing, id, wanted + step))
            return true;

    if (is_possible(drawing, id, range_point(range.least)))
        return singles_fix(drawing, id, bisect(drawing, id, range.least, wanted));
    return is_possible(drawing, id, range_point(range.most)) &&
           singles_fix(drawing, id, bisect(drawing, id, range.most, wanted));
}

bool singles_fix_near(struct drawing *drawing, size_t quantity, long double wanted) {
    return fix_near(drawing, quantity, wanted, drawing->ranges[quantity]);
}

/* What the sketch has in the quantity's place, or NULL. */
static const struct value *sketch_of(const struct drawing *drawing, const struct quantity *quantity) {
    const struct value *value = drawing->sketch ? &drawing->sketch->items[quantity->path.input] : NULL;
    if (value && quantity->path.depth)
        value = value->kind == VALUE_ARRAY && value->count ? value->items : NULL;
    return value && value->kind != VALUE_NULL ? value : NULL;
}

static long double any_up_to(struct drawing *drawing, long double size, struct range range) {
    struct input_maker *maker = drawing->maker;
    if (drawing->plan->is_exact || size <= range.least)
        return size;

    size = number_min(size, range.most);
    if (dice_one_in(&maker->random, 2))
        return size;
    return range.least + (long double)random_up_to(&maker->random, (uint64_t)(size - range.least));
}

/* The side of the largest square, up to `side`, for which the rows and their lengths both have room. */
static long double square_side(struct drawing *drawing, size_t rows, size_t width, long double side) {
    while (side > 1) {
        struct range own = drawing->ranges[rows];
        if (is_possible(drawing, rows, range_from(number_min(side, own.most))) &&
            drawing->saved[width].most >= number_min(side, drawing->ranges[width].most))
            break;
        side = number_floor(side * 0.9L);
    }
    return side;
}

static long double wanted_rows(struct drawing *drawing, size_t id) {
    const struct quantity *quantity = drawing_quantity(drawing, id);
    long double size = (long double)drawing->size;
    if (!type_has_rows(quantity->path.type))
        return size;

    const struct method_model *model = &drawing->maker->constraints->methods[drawing->scope.method];
    size_t width_id = model->levels[quantity->path.input][1][MEASURE_LENGTH].quantities.items[0];
    struct range width =
        items_range(drawing->maker->constraints, drawing->ranges, path_with_each(quantity->path), MEASURE_LENGTH);
    if (range_is_empty(width) || (range_is_point(width) && width.most <= TUPLE_MAX) || !drawing->plan->is_exact)
        return size;

    long double row = drawing->aspect == ASPECT_WIDE ? size : 1;
    if (drawing->aspect == ASPECT_SQUARE)
        row = square_side(drawing, id, width_id, number_ceil(sqrtl(size)));
    long double rows = number_ceil(size / number_max(range_clamp(width, row), 1));
    return drawing->aspect == ASPECT_SQUARE && row < width.most ? number_min(rows, row) : rows;
}

static bool is_first_length(const struct drawing *drawing, size_t id) {
    return drawing->maker->orders[drawing->scope.method].lengths.items[0] == id;
}

static long double wanted_length(struct drawing *drawing, size_t id) {
    const struct quantity *quantity = drawing_quantity(drawing, id);
    const struct value *sketch = sketch_of(drawing, quantity);
    bool is_tuple = quantity->path.depth && drawing->ranges[id].most <= TUPLE_MAX;
    if (sketch && (drawing->plan->scaling == SCALING_NONE || is_tuple))
        return (long double)(sketch->kind == VALUE_ARRAY ? scope_length(sketch, quantity->path.type) : sketch->count);
    if (!quantity->path.depth && drawing->plan->is_lopsided && !is_first_length(drawing, id))
        return drawing->ranges[id].least;
    if (!quantity->path.depth)
        return any_up_to(drawing, wanted_rows(drawing, id), drawing->ranges[id]);

    /* A small input may take its whole size at every level, or few grids of interest would come up. */
    long double rows = drawing->plan->is_exact ? number_max(drawing->ranges[quantity->holder].least, 1) : 1;
    return any_up_to(drawing, number_floor((long double)drawing->size / rows), drawing->ranges[id]);
}

static bool decide_length(struct drawing *drawing, size_t id) {
    struct range range = drawing->ranges[id];
    if (range_is_empty(range) || range_is_point(range))
        return true;
    if (!drawing->maker->odometer)
        return fix_near(drawing, id, wanted_length(drawing, id), range);

    /* With no rows, their length is no part of the input. */
    size_t holder = drawing_quantity(drawing, id)->holder;
    if (holder != NO_QUANTITY && drawing->ranges[holder].most == 0)
        return true;
    drawing->maker->is_endless |= range.most > LISTED_LENGTH_MAX;
    return singles_fix(drawing, id, drawing_list(drawing, &(struct domain){.range = range}));
}

static long double wanted_by_chance(struct drawing *drawing, const struct domain *domain) {
    struct input_maker *maker = drawing->maker;
    struct random *random = &maker->random;
    switch (random_up_to(random, 7)) {
    case 0:
    case 1:
        return dictionary_pick(&maker->dictionary, domain->range, random);
    case 2:
        return domain->range.most - (long double)dice_any_size(random, domain_last_rank(domain));
    case 3:
        return range_clamp(domain->range, 0) + (long double)dice_any_size(random, domain_last_rank(domain));
    case 4:
        return (long double)random_up_to(random, 2 * drawing->size + 1);
    default: {
        struct position position = {.count = drawing->size + 1};
        struct series_style style = drawing->plan->style;
        style.shape = SHAPE_RANDOM;
        struct series series = series_make(style, &position, domain->range, &maker->dictionary, random, drawing->arena);
        return series_at(&series, &position, domain, &maker->dictionary);
    }
    }
}

static long double wanted_number(struct drawing *drawing, const struct place *place, const struct domain *domain) {
    if (drawing->call.count) {
        const struct series *series = drawing_series(drawing, place, MEASURE_VALUE, 0, &drawing->call, domain->range);
        return series_at(series, &drawing->call, domain, &drawing->maker->dictionary);
    }

    switch (drawing->plan->scalars) {
    case SCALARS_LOW:
        return domain->range.least;
    case SCALARS_HIGH:
        return domain->range.most;
    case SCALARS_UNIFORM:
        return domain_at(domain, random_up_to(&drawing->maker->random, domain_last_rank(domain)));
    case SCALARS_MIDDLE:
        return domain_at(domain, domain_last_rank(domain) / 2);
    case SCALARS_FAR_APART:
        return place->input % 2 ? domain->range.most : domain->range.least;
    default:
        return wanted_by_chance(drawing, domain);
    }
}

static long double wanted_size(struct drawing *drawing, struct range range) {
    long double size = (long double)drawing->size;
    if (drawing->plan->is_exact && drawing->aspect == ASPECT_SQUARE)
        size = number_ceil(sqrtl(2 * size));
    else if (drawing->plan->is_exact && drawing->aspect == ASPECT_WIDE && dice_one_in(&drawing->maker->random, 2))
        size = range.most;
    else if (!drawing->plan->is_exact && dice_one_in(&drawing->maker->random, 2))
        size = number_ceil(2 * size / 3); /* so that a small graph has more edges than nodes */
    return any_up_to(drawing, size + 1, range);
}

static bool decide_number(struct drawing *drawing, size_t id, bool is_size) {
    const struct quantity *quantity = drawing_quantity(drawing, id);
    struct place place = {.input = quantity->path.input};
    bool is_scaled = drawing->plan->scaling != SCALING_NONE && is_size;
    const struct value *sketch = is_scaled ? NULL : sketch_of(drawing, quantity);
    struct domain domain = {.range = drawing->ranges[id], .set = quantity->set};
    domain = drawing_close(drawing, domain, quantity->path.type, place.input, sketch != NULL);
    if (range_is_empty(domain.range))
        return false;

    struct range range = domain.range;
    domain.range = (struct range){number_floor(range.least), number_ceil(range.most)};
    long double wanted;
    if (drawing->maker->odometer)
        wanted = drawing_list(drawing, &domain);
    else if (sketch)
        wanted = scope_number(sketch);
    else if (is_size && !drawing->call.count)
        wanted = wanted_size(drawing, range);
    else
        wanted = wanted_number(drawing, &place, &domain);

    if (quantity->is_whole)
        wanted = domain_at(&domain, domain_rank(&domain, number_floor(wanted)));
    else if (!sketch)
        wanted = drawing_add_fraction(drawing, wanted, range);
    if (!fix_near(drawing, id, wanted, range))
        return false;

    drawing->scope.inputs[place.input] = items_make(drawing->ranges[id].least, quantity->path.type, drawing->arena);
    return true;
}

static bool decide_numbers(struct drawing *drawing, const quantity_list *ids, bool are_sizes) {
    VEC_EACH (id, ids)
        if (!decide_number(drawing, *id, are_sizes))
            return false;
    return true;
}

/* Where lengths compete, as under a limit on their sum, the first gets most; so a wide input starts with the last. */
static bool decide_lengths(struct drawing *drawing, const quantity_list *ids) {
    size_t first = 0;
    for (size_t i = 0; drawing->aspect == ASPECT_WIDE && i < ids->count; i++)
        if (!drawing_quantity(drawing, ids->items[i])->path.depth)
            first = i;

    for (size_t i = 0; i < ids->count; i++)
        if (!decide_length(drawing, ids->items[(first + i) % ids->count]))
            return false;
    return true;
}

/* A sketch's lengths come before its numbers, so that a number which counts items follows when some are taken out. */
bool singles_decide_early(struct drawing *drawing) {
    const struct draw_order *order = &drawing->maker->orders[drawing->scope.method];
    bool sizes_first = !drawing->sketch || drawing->plan->scaling != SCALING_NONE;
    if (sizes_first && !decide_numbers(drawing, &order->sizes, true))
        return false;
    if (!decide_lengths(drawing, &order->lengths))
        return false;
    if (!sizes_first && !decide_numbers(drawing, &order->sizes, true))
        return false;
    return decide_numbers(drawing, &order->numbers, false);
}

bool singles_decide_late(struct drawing *drawing) {
    return decide_numbers(drawing, &drawing->maker->orders[drawing->scope.method].late, false);
}

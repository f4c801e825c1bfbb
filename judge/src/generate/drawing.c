#include "generate/drawing.h"

#include "generate/dice.h"

enum { DEFAULT_SPAN = 1000, LISTED_SPAN_MAX = 1 << 24, DECIMALS = 100000, CHARACTER_MAX = 127 };
#define REAL_MAX 0x1p62L

long double drawing_measure(struct drawing *drawing, size_t quantity) {
    scope_forget(&drawing->scope);
    return scope_evaluate(&drawing->scope, &(struct formula){.operation = FORMULA_READ, .quantity = quantity});
}

static struct level_series *level_series(struct drawing *drawing, const struct place *place, enum measure measure) {
    const struct method_model *model = &drawing->maker->constraints->methods[drawing->scope.method];
    struct level_series **series =
        &drawing->series[model->levels[place->input][place->depth][measure].quantities.items[0]];
    if (!*series)
        *series = ARENA_NEW(drawing->arena, struct level_series, 1);
    return *series;
}

/* The lengths of rows take no style from the plan: at an exact size, they are mostly as long as they can be. */
const struct series *drawing_series(struct drawing *drawing, const struct place *place, enum measure measure,
                                    size_t column, const struct position *position, struct range range) {
    struct input_maker *maker = drawing->maker;
    struct series *series = &level_series(drawing, place, measure)->columns[column];
    if (series->style.shape != SHAPE_ANY)
        return series;

    struct series_style style = drawing->plan->style;
    if (measure == MEASURE_LENGTH && drawing->plan->is_exact &&
        (style.shape != SHAPE_ANY || dice_one_in(&maker->random, 2)))
        style = (struct series_style){.shape = SHAPE_CONSTANT, .anchor = ANCHOR_HIGH};
    else if (measure == MEASURE_LENGTH)
        style = (struct series_style){.width = WIDTH_WHOLE};
    *series = series_make(style, position, range, &maker->dictionary, &maker->random, drawing->arena);
    return series;
}

const struct pairs *drawing_pairs(struct drawing *drawing, const struct place *place) {
    struct pairs *pairs = &level_series(drawing, place, MEASURE_VALUE)->pairs;
    if (pairs->shape == PAIRS_ANY)
        *pairs = pairs_make(drawing->plan->pairs, &drawing->maker->random);
    return pairs;
}

static struct range range_of_type(struct type type) {
    const struct element_info *info = element_info(type.element);
    if (info->family == FAMILY_REAL)
        return (struct range){-REAL_MAX, REAL_MAX};
    if (info->family == FAMILY_CHAR)
        return (struct range){1, CHARACTER_MAX};
    return (struct range){(long double)info->least, (long double)info->most};
}

struct domain drawing_close(struct drawing *drawing, struct domain domain, struct type type, int input,
                            bool is_sketched) {
    struct input_maker *maker = drawing->maker;
    struct range held = range_of_type(type);
    struct range *range = &domain.range;
    if (isinf(range->least) && held.least == 0)
        range->least = 0;

    bool is_open = !range_is_empty(*range) && (isinf(range->least) || isinf(range->most));
    if (is_open && type.element == ELEMENT_CHAR) {
        domain.set = &maker->alphabet;
        *range = number_set_narrow(domain.set, *range);
    } else if (is_open && !is_sketched) {
        if (isinf(range->least))
            range->least = number_min(range->most, 0) - DEFAULT_SPAN;
        if (isinf(range->most))
            range->most = number_max(range->least, 0) + DEFAULT_SPAN;
    }

    maker->is_endless |= is_open || type_family(type) == FAMILY_REAL;
    maker->has_defaults |= is_open;
    if (is_open && drawing->scope.method == 0)
        maker->open_inputs |= 1U << input;
    *range = range_meet(*range, held);
    return domain;
}

long double drawing_add_fraction(struct drawing *drawing, long double whole, struct range range) {
    struct random *random = &drawing->maker->random;
    bool is_plain = drawing->plan->style.shape == SHAPE_CONSTANT || dice_one_in(random, 4);
    long double fraction = is_plain ? 0 : (long double)random_up_to(random, DECIMALS) / DECIMALS;
    if (range.most - range.least <= 1 && !is_plain)
        whole = range.least + fraction * (range.most - range.least);
    else
        whole += whole + fraction > range.most ? -fraction : fraction;
    return range_clamp(range, roundl(whole * DECIMALS) / DECIMALS);
}

long double drawing_list(struct drawing *drawing, const struct domain *domain) {
    uint64_t last_rank = domain_last_rank(domain);
    drawing->maker->is_endless |= last_rank > LISTED_SPAN_MAX;
    return domain_at(domain, odometer_pick(drawing->maker->odometer, last_rank));
}

#include "generate/numbers.h"

#include "constraints/rules/items.h"
#include "generate/dice.h"

enum { NUDGES_MAX = 4 };

static bool counts_towards(struct drawing *drawing, size_t sum, const struct place *place) {
    return scope_reaches(&drawing->scope, &drawing_quantity(drawing, sum)->path, place);
}

/* What this item may be, if the items still to come are to leave the sum within its range. `fair` is narrowed to
 * about an even share, so that the first items do not take it all. */
static struct range within_sums(struct drawing *drawing, const struct place *place, enum measure measure,
                                struct range range, struct range *fair) {
    VEC_EACH (sum, &drawing_level(drawing, place, measure)->sums) {
        if (!counts_towards(drawing, *sum, place))
            continue;

        size_t part = drawing_quantity(drawing, *sum)->gathered;
        const struct running_sum *so_far = &drawing->sums[*sum];
        struct range count = ties_count(drawing->maker->constraints, drawing->ranges, part);
        struct range later = {number_max(count.least - so_far->count - 1, 0),
                              number_max(count.most - so_far->count - 1, 0)};
        struct range left = range_subtract(drawing->ranges[*sum], range_point(so_far->total));
        range = range_meet(range, range_subtract(left, range_multiply(later, drawing->ranges[part])));
        fair->most = number_min(fair->most, number_ceil(2 * left.most / (later.least + 2)));
    }
    return range;
}

void numbers_add_to_sums(struct drawing *drawing, const struct place *place, enum measure measure, long double number) {
    VEC_EACH (sum, &drawing_level(drawing, place, measure)->sums) {
        if (counts_towards(drawing, *sum, place)) {
            drawing->sums[*sum].total += number;
            drawing->sums[*sum].count++;
        }
    }
}

/* The nearest number in one direction that the item's relations allow; NaN if none is found. */
static long double nudge(struct drawing *drawing, const struct place *place, enum measure measure,
                         const struct domain *domain, long double number, bool is_upwards) {
    for (int attempt = 0; attempt < NUDGES_MAX && range_has(domain->range, number); attempt++) {
        if (domain_has(domain, number) &&
            !range_is_empty(solver_narrow_item(&drawing->scope, drawing->ranges, place, measure, range_point(number))))
            return number;

        struct range rest = range_meet(domain->range, is_upwards ? range_from(number + 1) : range_up_to(number - 1));
        rest = solver_narrow_item(&drawing->scope, drawing->ranges, place, measure, rest);
        if (domain->set)
            rest = number_set_narrow(domain->set, rest);
        number = is_upwards ? rest.least : rest.most;
    }
    return NAN;
}

static bool starts_with_two_alike(struct drawing *drawing, const struct slot *slot, struct range *both) {
    struct place ends[] = {slot->place, slot->place};
    ends[0].indexes[1] = 0;
    ends[1].indexes[1] = 1;
    struct range first = solver_domain(&drawing->scope, drawing->ranges, &ends[0], MEASURE_VALUE).range;
    struct range second = solver_domain(&drawing->scope, drawing->ranges, &ends[1], MEASURE_VALUE).range;
    *both = range_join(first, second);
    return fabsl(first.least - second.least) <= 1 && fabsl(first.most - second.most) <= 1 &&
           both->most - both->least < 0x1p62L;
}

static long double wanted_by_plan(struct drawing *drawing, const struct slot *slot, enum measure measure,
                                  const struct domain *domain) {
    bool is_in_tuple =
        measure == MEASURE_VALUE && slot->place.depth == 2 && slot->position.columns && !slot->position.rows;
    struct range both;
    if (is_in_tuple && slot->column < 2 && drawing_pairs(drawing, &slot->place)->shape != PAIRS_NONE &&
        starts_with_two_alike(drawing, slot, &both)) {
        struct pair pair = pairs_at(drawing_pairs(drawing, &slot->place), slot->position.index, slot->position.count,
                                    (uint64_t)(both.most - both.least) + 1);
        return both.least + (long double)pair.ends[slot->column];
    }

    const struct series *series =
        drawing_series(drawing, &slot->place, measure, slot->column, &slot->position, domain->range);
    return series_at(series, &slot->position, domain, &drawing->maker->dictionary);
}

static struct domain closed(struct drawing *drawing, const struct slot *slot, enum measure measure,
                            struct domain domain) {
    if (measure == MEASURE_LENGTH || slot->has_closed_domain)
        return domain;
    return drawing_close(drawing, domain, slot->type, slot->place.input, slot->sketch != NULL);
}

/* `general` is the domain of such items, and `own` what this one's relations leave of it. The shape is taken over the
 * first, so that it is the same for all; an item that falls outside the second is drawn again within it. */
static long double wanted_number(struct drawing *drawing, const struct slot *slot, enum measure measure,
                                 struct domain general, const struct domain *own, struct range fair) {
    if (isinf(general.range.least) || isinf(general.range.most))
        general = *own;
    general.range.most = range_clamp(general.range, fair.most);
    general.range = general.set ? number_set_narrow(general.set, general.range) : range_whole(general.range);
    long double wanted = range_is_empty(general.range) ? NAN : wanted_by_plan(drawing, slot, measure, &general);
    if (range_has(own->range, wanted) || range_is_empty(range_whole(own->range)))
        return wanted;

    struct domain whole = {.range = range_whole(own->range), .set = own->set};
    uint64_t last_rank = domain_last_rank(&whole);
    uint64_t distance = dice_any_size(&drawing->maker->random, last_rank);
    return domain_at(&whole, wanted > own->range.most ? last_rank - distance : distance);
}

static long double sketch_number(const struct slot *slot, enum measure measure) {
    if (measure == MEASURE_VALUE)
        return scope_number(slot->sketch);
    return (long double)(slot->sketch->kind == VALUE_ARRAY ? scope_length(slot->sketch, slot->type)
                                                           : slot->sketch->count);
}

bool numbers_are_free(const struct drawing *drawing, const struct slot *item, const struct domain *domain) {
    const struct level *level = drawing_level(drawing, &item->place, MEASURE_VALUE);
    bool is_tied = level->relations.count || level->sums.count || level->has_gaps;
    return !is_tied && item->has_closed_domain && !drawing->maker->odometer && !range_is_empty(domain->range) &&
           type_family(item->type) != FAMILY_REAL;
}

long double numbers_draw(struct drawing *drawing, const struct slot *slot, enum measure measure,
                         struct domain general) {
    const struct level *level = drawing_level(drawing, &slot->place, measure);
    if (measure == MEASURE_VALUE && !slot->sketch && numbers_are_free(drawing, slot, &general)) {
        long double wanted = wanted_by_plan(drawing, slot, measure, &general);
        if (domain_has(&general, wanted))
            return wanted;
    }

    /* A tuple is one item, however long it is. */
    bool takes_room = measure == MEASURE_LENGTH && (general.range.most > TUPLE_MAX || type_is_string(slot->type));
    struct range fair = takes_room ? range_up_to((long double)slot->size) : RANGE_ALL;
    struct domain own = general;
    if (level->sums.count)
        own.range = within_sums(drawing, &slot->place, measure, own.range, &fair);
    if (level->relations.count)
        own.range = solver_narrow_item(&drawing->scope, drawing->ranges, &slot->place, measure, own.range);
    if (own.set && (level->sums.count || level->relations.count))
        own.range = number_set_narrow(own.set, own.range);
    own = closed(drawing, slot, measure, own);
    if (range_is_empty(own.range))
        return NAN;

    long double number;
    if (drawing->maker->odometer)
        number = drawing_list(drawing, &own);
    else if (slot->sketch)
        number = sketch_number(slot, measure);
    else
        number = wanted_number(drawing, slot, measure, general, &own, fair);

    if (measure == MEASURE_VALUE && type_family(slot->type) == FAMILY_REAL) {
        number = range_clamp(own.range, isnan(number) ? own.range.least : number);
        number = slot->sketch ? number : drawing_add_fraction(drawing, number, own.range);
    } else if (!domain_has(&own, number)) {
        number = domain_at(&own, domain_rank(&own, isnan(number) ? own.range.least : number));
    }

    if (level->has_gaps && !drawing->maker->odometer) {
        long double above = nudge(drawing, &slot->place, measure, &own, number, true);
        number = isnan(above) ? nudge(drawing, &slot->place, measure, &own, number, false) : above;
    }
    if (level->sums.count)
        numbers_add_to_sums(drawing, &slot->place, measure, number);
    return number;
}

#include "constraints/model/ties.h"

#include "constraints/rules/items.h"

struct range ties_count(const struct constraints *constraints, const struct range *ranges, size_t quantity) {
    const struct quantity *counted = &constraints->quantities.items[quantity];
    if (counted->holder == NO_QUANTITY)
        return range_point(1);

    struct range holders = ties_count(constraints, ranges, counted->holder);
    if (counted->path.steps[counted->path.depth - 1].kind != STEP_EACH)
        return holders;
    return range_is_empty(ranges[counted->holder]) ? range_point(0) : range_multiply(holders, ranges[counted->holder]);
}

static const struct quantity *quantity_at(const struct ties *ties, size_t id) {
    return &ties->constraints->quantities.items[id];
}

static void narrow(const struct ties *ties, size_t id, struct range allowed) {
    ties->narrow(ties->context, id, allowed);
}

static void tie_sum(const struct ties *ties, size_t id) {
    size_t part_id = quantity_at(ties, id)->gathered;
    struct range part = ties->ranges[part_id];
    struct range count = ties_count(ties->constraints, ties->ranges, part_id);
    narrow(ties, id, range_is_empty(part) ? range_point(0) : range_multiply(count, part));
    if (range_is_empty(part) || part.least < 0)
        return;

    struct range sum = ties->ranges[id];
    narrow(ties, part_id, range_up_to(sum.most - number_max(count.least - 1, 0) * part.least));

    size_t length_id = part_id;
    while (quantity_at(ties, length_id)->holder != NO_QUANTITY)
        length_id = quantity_at(ties, length_id)->holder;
    struct range length = ties->ranges[length_id];
    if (length.least > 0 && part.least > 0)
        narrow(ties, length_id, range_up_to(sum.most / (part.least * count.least / length.least)));
    if (sum.least > 0)
        narrow(ties, length_id, range_from(sum.least / (part.most * count.most / length.most)));
}

/* Narrows the lengths that hold such items, given how many of them there are to be in all. */
static void tie_lengths(const struct ties *ties, size_t part_id, struct range total) {
    for (size_t id = part_id; quantity_at(ties, id)->holder != NO_QUANTITY; id = quantity_at(ties, id)->holder) {
        const struct quantity *item = quantity_at(ties, id);
        if (!quantity_at(ties, item->holder)->is_single || item->path.steps[item->path.depth - 1].kind != STEP_EACH)
            continue;

        struct range count = ties_count(ties->constraints, ties->ranges, part_id);
        struct range length = ties->ranges[item->holder];
        if (total.least > 0)
            narrow(ties, item->holder, range_from(number_max(total.least / (count.most / length.most), 1)));
        if (count.least > 0)
            narrow(ties, item->holder, range_up_to(total.most / (count.least / length.least)));
    }
}

static void tie_count(const struct ties *ties, size_t id) {
    size_t part_id = quantity_at(ties, id)->gathered;
    narrow(ties, id, range_up_to(ties_count(ties->constraints, ties->ranges, part_id).most));
    tie_lengths(ties, part_id, range_from(ties->ranges[id].least));
}

/* Among n items with d different values, the commonest occurs from n / d to n - d + 1 times. */
static void tie_variety(const struct ties *ties, size_t frequency_id) {
    size_t distinct_id = frequency_id + 1;
    const struct quantity *quantity = quantity_at(ties, frequency_id);
    struct range count = ties_count(ties->constraints, ties->ranges, quantity->gathered);
    struct range both = {number_min(count.least, 1), count.most};
    narrow(ties, frequency_id, both);
    narrow(ties, distinct_id, both);
    narrow(ties, distinct_id, range_up_to(items_count_values(ties->constraints, ties->ranges, quantity->path)));

    struct range frequency = ties->ranges[frequency_id];
    struct range distinct = ties->ranges[distinct_id];
    narrow(ties, frequency_id, (struct range){count.least / distinct.most, count.most - distinct.least + 1});
    narrow(ties, distinct_id, (struct range){count.least / frequency.most, count.most - frequency.least + 1});
    tie_lengths(ties, quantity->gathered,
                (struct range){frequency.least + distinct.least - 1, frequency.most * distinct.most});
}

static void tie_extreme(const struct ties *ties, size_t id) {
    const struct quantity *quantity = quantity_at(ties, id);
    if (range_is_empty(ties->ranges[quantity->gathered]))
        return;

    narrow(ties, id, ties->ranges[quantity->gathered]);
    struct range own = ties->ranges[id];
    narrow(ties, quantity->gathered, quantity->measure == MEASURE_MOST ? range_up_to(own.most) : range_from(own.least));
}

void ties_narrow(const struct ties *ties, size_t id) {
    const struct quantity *quantity = quantity_at(ties, id);
    VEC_EACH (wider, &quantity->wider)
        narrow(ties, id, ties->ranges[*wider]);

    /* Where no value is possible, there must be no such item. */
    if (quantity->holder != NO_QUANTITY && range_is_empty(ties->ranges[id]))
        narrow(ties, quantity->holder, range_up_to((long double)path_last_position(&quantity->path)));

    switch (quantity->measure) {
    case MEASURE_SUM:
        tie_sum(ties, id);
        break;
    case MEASURE_LEAST:
    case MEASURE_MOST:
        tie_extreme(ties, id);
        break;
    case MEASURE_COUNT:
        tie_count(ties, id);
        break;
    case MEASURE_FREQUENCY:
        tie_variety(ties, id);
        break;
    case MEASURE_DEPTH:
        narrow(ties, id, range_up_to(ties->ranges[quantity->gathered].most));
        narrow(ties, quantity->gathered, (struct range){ties->ranges[id].least, exp2l(ties->ranges[id].most) - 1});
        break;
    default:
        break;
    }
}

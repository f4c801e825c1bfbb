/* shuffle may give any order, but each as often as any other.
 *
 * An order comes of exactly one series of swaps, each between a place and one at or after it. If the orders are fair,
 * so is the choice at every place. A loop that swaps from the other end, or the other way round, shows its faults in
 * the same way once the order is mirrored or inverted, so each order is read in all four ways. */
#include "calls.h"

enum { READINGS = 4, PLACES_TESTED_TOGETHER = 3, PLACES_TESTED_MAX = 50 };

struct swap_spreads {
    struct spread opening; /* of the first few choices together */
    struct spread parity;  /* of the number of swaps that move something */
    struct spread places[PLACES_TESTED_MAX];
};

/* `order` is a permutation of the numbers from 0. It is put back in order one place at a time, on a copy. */
static void add_swaps(struct swap_spreads *spreads, struct ints order) {
    struct ints positions = positions_in(order);
    struct ints items = positions_in(positions);
    long long opening = 0;
    long long opening_ways = 1;
    int move_count = 0;

    for (int place = 0; place < items.count - 1; place++) {
        long long other = positions.at[place];
        items.at[other] = items.at[place];
        positions.at[items.at[other]] = other;

        int ways = items.count - place;
        if (other != place)
            move_count++;
        if (place < PLACES_TESTED_MAX)
            spread_add(&spreads->places[place], other - place, 1, ways);
        if (place < PLACES_TESTED_TOGETHER) {
            opening = opening * ways + other - place;
            opening_ways *= ways;
        }
    }

    spread_add(&spreads->opening, opening, 1, opening_ways);
    if (items.count > 1)
        spread_add(&spreads->parity, move_count % 2, 1, 2);
}

static struct ints mirrored(struct ints order) {
    struct ints image = zeros(order.count);
    int last = order.count - 1;
    for (int i = 0; i < order.count; i++)
        image.at[last - i] = last - order.at[i];
    return image;
}

static void add_order(struct swap_spreads spreads[READINGS], struct ints order) {
    struct ints inverse = positions_in(order);
    struct ints readings[READINGS] = {order, inverse, mirrored(order), mirrored(inverse)};
    for (int i = 0; i < READINGS; i++)
        add_swaps(&spreads[i], readings[i]);
}

/* Where each item stands once they are sorted. */
static struct ints ranks_of(struct ints nums, struct ints ascending) {
    struct ints ranks = zeros(nums.count);
    for (int i = 0; i < nums.count; i++)
        ranks.at[i] = count_below(ascending, nums.at[i]);
    return ranks;
}

static void require_fair_swaps(const struct swap_spreads *spreads) {
    require_fair(&spreads->opening);
    require_fair(&spreads->parity);
    for (int place = 0; place < PLACES_TESTED_MAX; place++)
        require_fair(&spreads->places[place]);
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints original = ints_input(constructor_arguments(input), 0);
    struct ints ascending = sorted(original);
    bool are_distinct = most_repeats(original) == 1;
    struct ints places_by_rank = positions_in(ranks_of(original, ascending));
    struct swap_spreads *spreads = scratch(READINGS, sizeof *spreads);

    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        struct ints nums = ints_of(call.answer);
        if (is_named(call, "reset") && !are_equal(nums, original))
            refuse_call(call, "it does not give the original order");
        if (!are_equal(sorted(nums), ascending))
            refuse_call(call, "it does not hold the same items as the array");
        if (!is_named(call, "shuffle") || !are_distinct)
            continue;

        struct ints old_places = ranks_of(nums, ascending);
        for (int i = 0; i < old_places.count; i++)
            old_places.at[i] = places_by_rank.at[old_places.at[i]];
        add_order(spreads, old_places);
    }

    for (int i = 0; i < READINGS; i++)
        require_fair_swaps(&spreads[i]);
}

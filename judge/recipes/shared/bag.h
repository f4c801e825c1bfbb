/* A collection that gives a random one of its items, for checkers. */
#pragma once

#include "calls.h"

/* Finding an outcome's place takes a step for each block of values before its own. */
enum { BAG_BLOCK_VALUES = 512 };

struct bag {
    struct ints values; /* the arguments of all the calls, sorted, each once */
    struct ints counts;
    struct ints block_counts;
    long long size;
};

static inline struct bag bag_for(const cJSON *input) {
    struct ints values = sorted(cells_of(grid_input(input, 1)));
    int count = 0;
    for (int i = 0; i < values.count; i++)
        if (i == 0 || values.at[i] != values.at[i - 1])
            values.at[count++] = values.at[i];
    values.count = count;
    return (struct bag){.values = values, .counts = zeros(count), .block_counts = zeros(count / BAG_BLOCK_VALUES + 1)};
}

static inline void follow_draw(const struct bag *bag, struct call call, struct spread *spread) {
    long long value = number_of(call.answer);
    int place = count_below(bag->values, value);
    if (!count_equal(bag->values, value) || !bag->counts.at[place])
        refuse_call(call, "that value is not in the collection");

    int block = place / BAG_BLOCK_VALUES;
    int place_in_block = place % BAG_BLOCK_VALUES;
    struct ints lesser_blocks = {.count = block, .at = bag->block_counts.at};
    struct ints lesser_in_block = {.count = place_in_block, .at = &bag->counts.at[place - place_in_block]};
    spread_add(spread, sum_of(lesser_blocks) + sum_of(lesser_in_block), bag->counts.at[place], bag->size);
}

/* Returns what the call should. */
static inline bool follow_change(struct bag *bag, struct call call, long long most_copies) {
    int place = count_below(bag->values, number_input(call.arguments, 0));
    long long *count = &bag->counts.at[place];
    bool was_there = *count > 0;
    bool is_insert = is_named(call, "insert");
    if (is_insert ? *count < most_copies : was_there) {
        int change = is_insert ? 1 : -1;
        *count += change;
        bag->block_counts.at[place / BAG_BLOCK_VALUES] += change;
        bag->size += change;
    }
    return is_insert != was_there;
}

static inline void require_bag(const cJSON *input, const cJSON *answer, long long most_copies) {
    struct bag bag = bag_for(input);
    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        if (is_named(call, "getRandom"))
            follow_draw(&bag, call, &spread);
        else if (follow_change(&bag, call, most_copies) != (bool)cJSON_IsTrue(call.answer))
            refuse_call(call, cJSON_IsTrue(call.answer) ? "it should return false" : "it should return true");
    }
    require_fair(&spread);
}

/* Whether nothing is drawn from an empty collection. */
static inline bool is_never_drawn_empty(const cJSON *input, long long most_copies) {
    struct bag bag = bag_for(input);
    for (struct call call = first_call(input, input->child); call.name; next_call(&call)) {
        if (!is_named(call, "getRandom"))
            follow_change(&bag, call, most_copies);
        else if (!bag.size)
            return false;
    }
    return true;
}

#include "search/costliest.h"

/* Runs that were cut short have all taken as many steps, so the time of the ordinary run tells them apart. */
static uint64_t cost_of(const struct outcome *outcome) {
    if (!outcome->trace)
        return 0;
    if (outcome->trace->was_cut_short)
        return outcome->trace->steps + (uint64_t)outcome->time_ns;
    return outcome->trace->steps;
}

static bool holds(const struct costliest *costliest, const struct value *input) {
    for (size_t i = 0; i < costliest->count; i++)
        if (value_equal(&costliest->runs[i].input, input))
            return true;
    return false;
}

void costliest_offer(struct costliest *costliest, size_t most, const struct value *input,
                     const struct outcome *outcome) {
    uint64_t cost = cost_of(outcome);
    size_t place = costliest->count;
    while (place && costliest->runs[place - 1].cost < cost)
        place--;
    if (!cost || place == most || holds(costliest, input))
        return;

    if (costliest->count < most)
        costliest->count++;
    struct arena arena = costliest->runs[costliest->count - 1].arena;
    arena_reset(&arena);
    for (size_t i = costliest->count - 1; i > place; i--)
        costliest->runs[i] = costliest->runs[i - 1];

    struct value copy = value_copy(input, &arena);
    costliest->runs[place] = (struct costly_run){.input = copy, .cost = cost, .arena = arena};
}

void costliest_release(struct costliest *costliest) {
    for (size_t i = 0; i < costliest->count; i++)
        arena_release(&costliest->runs[i].arena);
    costliest->count = 0;
}

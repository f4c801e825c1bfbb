#include "search/shrink.h"

#include "base/clock.h"

#include <math.h>

enum { TIME_LIMIT_MS = 15000, REPAIRS_MAX = 64 };

static void add_cost(const struct value *value, struct shrink_cost *cost) {
    cost->weight += value->kind == VALUE_NULL ? 0 : 1 + (value->kind == VALUE_STRING ? value->count : 0U);
    if (value_is_number(value)) {
        double number = (double)value_number(value);
        /* The logarithm keeps a step on a small number from vanishing beside a large one; a fraction counts extra. */
        cost->magnitude += log1p(fabs(number)) + (number != floor(number) ? 1 : 0);
        cost->negatives += number < 0;
    }
    cost->magnitude += value->kind == VALUE_BOOL ? value->boolean : value->kind == VALUE_NULL ? 1e-3 : 0;
    for (size_t i = 0; value->kind == VALUE_STRING && i < value->count; i++)
        cost->magnitude += (unsigned char)value->string[i];
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        add_cost(&value->items[i], cost);
}

static bool is_cheaper(struct shrink_cost a, struct shrink_cost b) {
    if (a.weight != b.weight)
        return a.weight < b.weight;
    return fabs(a.magnitude - b.magnitude) > 1e-13 * b.magnitude ? a.magnitude < b.magnitude
                                                                 : a.negatives < b.negatives;
}

bool shrink_is_late(const struct shrinker *shrinker) {
    return clock_now_ns() > shrinker->deadline_ns;
}

void shrink_set(struct shrinker *shrinker, struct value *place, struct value value) {
    VEC_PUSH(&shrinker->trial, &shrinker->edits, (struct shrink_edit){place, *place});
    *place = value;
}

/* Taking items out can leave a number that depends on them out of bounds, such as k above len(nums). */
static bool repair(struct shrinker *shrinker) {
    struct violation violation;
    for (int i = 0; i < REPAIRS_MAX; i++) {
        if (constraints_allow(shrinker->constraints, &shrinker->input, &violation))
            return true;
        if (!isfinite(violation.limit) || violation.is_length || fabsl(violation.limit) >= 0x1p63L)
            return false;
        struct value *place = (struct value *)violation.at; /* it is part of our own copy */
        long double whole = value_number(place) > violation.limit ? floorl(violation.limit) : ceill(violation.limit);
        shrink_set(shrinker, place,
                   place->kind == VALUE_REAL ? value_real((double)violation.limit) : value_whole(whole));
    }
    return false;
}

bool shrink_commit(struct shrinker *shrinker) {
    struct shrink_cost cost = {0};
    bool is_kept = !shrink_is_late(shrinker) && repair(shrinker);
    if (is_kept)
        add_cost(&shrinker->input, &cost);
    is_kept = is_kept && is_cheaper(cost, shrinker->cost) && shrinker->test(shrinker->context, &shrinker->input);
    while (!is_kept && shrinker->edits.count) {
        struct shrink_edit edit = shrinker->edits.items[--shrinker->edits.count];
        *edit.place = edit.old;
    }
    shrinker->edits = (__typeof__(shrinker->edits)){0};
    if (is_kept) {
        shrinker->cost = cost;
        shrinker->has_progressed = true;
        arena_adopt(shrinker->arena, &shrinker->trial);
    }
    arena_release(&shrinker->trial);
    return is_kept;
}

site_list shrink_sites(const struct shrinker *shrinker, struct arena *arena) {
    const struct interface *interface = shrinker->constraints->interface;
    struct value *inputs = shrinker->input.items;
    site_list sites = {0};
    for (size_t call = 0; call < (interface->is_class ? inputs[0].count : 1U); call++) {
        const struct method *method =
            interface->is_class ? interface_find(interface, inputs[0].items[call].string) : interface->methods.items;
        struct value *arguments = interface->is_class ? inputs[1].items[call].items : inputs;
        const struct rule *rules = shrinker->constraints->rules[method - interface->methods.items];
        for (size_t i = 0; i < method->input_count; i++)
            VEC_PUSH(arena, &sites, (struct shrink_site){&arguments[i], method->inputs[i].type, &rules[i]});
    }
    return sites;
}

struct value shrink_input(const struct constraints *constraints, const struct value *input, shrink_test *test,
                          void *context, bool *is_complete, struct arena *arena) {
    struct arena work = {0};
    struct shrinker shrinker = {.constraints = constraints,
                                .input = value_copy(input, &work),
                                .test = test,
                                .context = context,
                                .deadline_ns = clock_now_ns() + TIME_LIMIT_MS * NS_PER_MS,
                                .arena = &work};
    add_cost(&shrinker.input, &shrinker.cost);
    do {
        shrinker.has_progressed = false;
        shrink_items(&shrinker);
        if (!shrinker.has_progressed)
            shrink_values(&shrinker);
    } while (shrinker.has_progressed);
    *is_complete = !shrink_is_late(&shrinker);
    struct value smallest = value_copy(&shrinker.input, arena);
    arena_release(&work);
    return smallest;
}

#include "generate/drawer.h"

#include "constraints/model/build.h"
#include "constraints/rules/items.h"
#include "signature/calls.h"

#include <string.h>

enum { DEFAULT_LENGTH = 100 };

static const struct quantity *quantity_at(const struct drawer *drawer, size_t id) {
    return &drawer->constraints->quantities.items[id];
}

static struct range *copy_ranges(struct drawer *drawer) {
    return arena_copy(&drawer->arena, drawer->ranges, drawer->constraints->quantities.count * sizeof *drawer->ranges);
}

const struct rule *drawer_choices(struct scope *scope, const struct place *place) {
    VEC_EACH (rule, &scope->constraints->methods[scope->method].rules)
        if (rule->choices.count && rule->path.input == place->input && rule->path.depth == place->depth &&
            scope_reaches(scope, &rule->path, place))
            return rule;
    return NULL;
}

/* Whether the quantity is, or is part of, a value that is picked whole from a list. */
static bool is_chosen(const struct drawer *drawer, const struct quantity *quantity) {
    VEC_EACH (rule, &drawer->constraints->methods[quantity->path.method].rules)
        if (rule->choices.count && path_covers(&rule->path, &quantity->path))
            return true;
    return quantity->holder != NO_QUANTITY && is_chosen(drawer, quantity_at(drawer, quantity->holder));
}

/* With no limit on all the calls, the limits on some of them give one. */
static long double default_call_count(const struct drawer *drawer) {
    long double total = 0;
    VEC_EACH (id, &drawer->constraints->methods->quantities)
        if (quantity_at(drawer, *id)->measure == MEASURE_CALLS && isfinite(drawer->ranges[*id].most))
            total += drawer->ranges[*id].most;
    return total > 0 ? total : DEFAULT_LENGTH;
}

/* A limit on the calls may depend on the constructor's inputs, so it is given after the other lengths have theirs. */
static bool close_lengths(struct drawer *drawer, size_t method) {
    for (int pass = 0; pass < 2; pass++) {
        VEC_EACH (id, &drawer->constraints->methods[method].quantities) {
            const struct quantity *quantity = quantity_at(drawer, *id);
            struct range *range = &drawer->ranges[*id];
            bool is_calls = quantity->path.input == INPUT_CALLS;
            if (quantity->measure != MEASURE_LENGTH || !isinf(range->most) || range_is_empty(*range) ||
                quantity->wider.count || is_calls != (pass == 1) || is_chosen(drawer, quantity))
                continue;

            range->most = range->least + (is_calls ? default_call_count(drawer) : DEFAULT_LENGTH);
            drawer->is_endless = true;
            drawer->has_defaults |= !is_calls || default_call_count(drawer) == DEFAULT_LENGTH;
            if (!is_calls && method == 0)
                drawer->open_inputs |= 1U << quantity->path.input;
            if (!solver_propagate(drawer->constraints, method, drawer->ranges))
                return false;
        }
    }
    return true;
}

/* Whether a low value of the number shortens some array, without fixing its length as `n == nums.length` does. */
static bool bounds_a_length(struct drawer *drawer, size_t method, size_t id) {
    struct range own = drawer->ranges[id];
    if (!isfinite(own.least) || !quantity_at(drawer, id)->is_whole)
        return false;

    struct range *low = copy_ranges(drawer);
    struct range *high = copy_ranges(drawer);
    low[id].most = own.least;
    high[id].least = isfinite(own.most) ? own.most : own.least + 1;
    solver_propagate(drawer->constraints, method, low);
    solver_propagate(drawer->constraints, method, high);

    bool shortens = false;
    VEC_EACH (other, &drawer->constraints->methods[method].quantities) {
        const struct quantity *quantity = quantity_at(drawer, *other);
        if (quantity->measure != MEASURE_LENGTH || !quantity->is_single ||
            low[*other].most >= drawer->ranges[*other].most)
            continue;
        if (range_is_point(low[*other]) && range_is_point(high[*other]))
            return false;
        shortens = true;
    }
    return shortens;
}

static bool depends_on_items(const struct drawer *drawer, size_t method, size_t id) {
    const struct method_model *model = &drawer->constraints->methods[method];
    bool depends = false;
    VEC_EACH (relation, &model->relations) {
        bool reads_it = false;
        bool reads_gathered = false;
        VEC_EACH (read, &relation->reads) {
            reads_it |= (*read)->quantity == id;
            reads_gathered |= quantity_at(drawer, (*read)->quantity)->gathered != NO_QUANTITY;
        }
        if (reads_it && relation->claim.comparator != IS_UNEQUAL && (relation->spine || relation->is_separable))
            return false;
        depends |= reads_it && reads_gathered;
    }
    return depends;
}

static void order_quantity(struct drawer *drawer, size_t method, size_t id) {
    struct draw_order *order = &drawer->orders[method];
    const struct quantity *quantity = quantity_at(drawer, id);
    if (!quantity->is_single || quantity->path.depth || quantity->path.input == INPUT_CALLS ||
        is_chosen(drawer, quantity))
        return;

    if (quantity->measure == MEASURE_LENGTH) {
        VEC_PUSH(&drawer->arena, &order->lengths, id);
        VEC_EACH (width,
                  &drawer->constraints->methods[method].levels[quantity->path.input][1][MEASURE_LENGTH].quantities)
            if (quantity_at(drawer, *width)->is_single)
                VEC_PUSH(&drawer->arena, &order->lengths, *width);
    } else if (quantity->measure == MEASURE_VALUE) {
        quantity_list *list = &order->numbers;
        if (depends_on_items(drawer, method, id))
            list = &order->late;
        else if (bounds_a_length(drawer, method, id))
            list = &order->sizes;
        VEC_PUSH(&drawer->arena, list, id);
    }
}

static bool is_ready(const struct method_model *model, size_t method, int input, uint32_t drawn) {
    VEC_EACH (rule, &model->rules)
        if (rule->path.input == input && strstr(rule->kind->phrase, "<input>") && rule->other.method == method &&
            rule->other.input != INPUT_CALLS && !(drawn >> rule->other.input & 1))
            return false;
    return true;
}

/* Where inputs take values from each other in a circle, the last pass takes them as they come. */
static void order_inputs(struct drawer *drawer, size_t method) {
    const struct method_model *model = &drawer->constraints->methods[method];
    int count = (int)drawer->constraints->interface->methods.items[method].input_count;
    uint32_t drawn = 0;
    for (int pass = 0; pass <= count; pass++) {
        for (int input = 0; input < count; input++) {
            if (drawn >> input & 1 || (pass < count && !is_ready(model, method, input, drawn)))
                continue;
            VEC_PUSH(&drawer->arena, &drawer->orders[method].inputs, input);
            drawn |= 1U << input;
        }
    }
}

static bool is_called(const struct interface *interface, const case_list *cases, size_t method) {
    VEC_EACH (test_case, cases)
        for (struct call call = calls_first(interface, &test_case->input); calls_remain(&call); calls_next(&call))
            if (call.method == &interface->methods.items[method])
                return true;
    return false;
}

/* Without a signature, a helper can look like a method; one that a stored case calls is sure to be one. */
static void list_methods(struct drawer *drawer, const case_list *cases, bool has_signature) {
    const struct interface *interface = drawer->constraints->interface;
    struct scope scope = scope_for(drawer->constraints, 0, NULL, NULL);
    const struct rule *named = drawer_choices(&scope, &(struct place){.input = INPUT_CALLS, .depth = 1});
    for (size_t method = 1; method < interface->methods.count; method++) {
        bool is_wanted = !named && (has_signature || !cases->count || is_called(interface, cases, method));
        for (size_t i = 0; named && i < named->choices.count; i++)
            is_wanted |= interface_find(interface, named->choices.items[i].string) == &interface->methods.items[method];
        if (is_wanted)
            VEC_PUSH(&drawer->arena, &drawer->methods, method);
    }
}

static void learn_alphabet(struct drawer *drawer, const struct value *value) {
    for (size_t i = 0; value->kind == VALUE_STRING && i < value->count; i++)
        if (value->string[i] > 0 && !number_set_has(&drawer->alphabet, value->string[i]))
            number_set_add(&drawer->alphabet, range_point(value->string[i]), &drawer->arena);
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        learn_alphabet(drawer, &value->items[i]);
}

static void learn_from_cases(struct drawer *drawer, const case_list *cases) {
    enum { CASES_STUDIED = 64 };
    const struct interface *interface = drawer->constraints->interface;
    for (size_t i = 0; i < cases->count && i < CASES_STUDIED; i++) {
        const struct value *input = &cases->items[i].input;
        const struct value *arguments = interface->is_class ? calls_arguments(input) : input;
        learn_alphabet(drawer, arguments);
        dictionary_add_value(&drawer->dictionary, arguments);
    }
    if (!drawer->alphabet.count)
        number_set_add(&drawer->alphabet, (struct range){'a', 'z'}, &drawer->arena);
}

static bool is_too_large(const struct drawer *drawer) {
    for (size_t id = 0; id < drawer->constraints->quantities.count; id++) {
        const struct quantity *quantity = quantity_at(drawer, id);
        long double least = quantity->measure == MEASURE_LENGTH ? drawer->ranges[id].least : 0;
        if (isfinite(least) && least * solver_count(drawer->constraints, drawer->ranges, id).least > DRAWN_ITEMS_MAX)
            return true;
    }
    return false;
}

enum drawer_state drawer_open(struct drawer *drawer, const struct constraints *constraints, const case_list *cases,
                              bool has_signature, uint64_t seed) {
    size_t method_count = constraints->interface->methods.count;
    *drawer =
        (struct drawer){.constraints = constraints, .random = {seed}, .is_endless = constraints->interface->is_class};
    drawer->ranges = ARENA_NEW(&drawer->arena, struct range, constraints->quantities.count);
    drawer->orders = ARENA_NEW(&drawer->arena, struct draw_order, method_count);
    solver_reset(constraints, drawer->ranges);

    for (size_t method = 0; method < method_count; method++) {
        if (!solver_propagate(constraints, method, drawer->ranges) || !close_lengths(drawer, method))
            return DRAWER_IMPOSSIBLE;
        VEC_EACH (id, &constraints->methods[method].quantities)
            order_quantity(drawer, method, *id);
        order_inputs(drawer, method);
    }

    if (constraints->interface->is_class)
        list_methods(drawer, cases, has_signature);
    learn_from_cases(drawer, cases);
    return is_too_large(drawer) ? DRAWER_TOO_LARGE : DRAWER_READY;
}

void drawer_release(struct drawer *drawer) {
    dictionary_release(&drawer->dictionary);
    arena_release(&drawer->arena);
    *drawer = (struct drawer){0};
}

size_t drawer_largest_size(const struct drawer *drawer) {
    long double largest = 0;
    for (size_t id = 0; id < drawer->constraints->quantities.count; id++) {
        const struct quantity *quantity = quantity_at(drawer, id);
        if (quantity->measure != MEASURE_LENGTH || range_is_empty(drawer->ranges[id]) || is_chosen(drawer, quantity))
            continue;

        long double holders = solver_count(drawer->constraints, drawer->ranges, id).most;
        bool is_tuple =
            quantity->path.depth && range_is_point(drawer->ranges[id]) && drawer->ranges[id].most <= TUPLE_MAX;
        largest = number_max(largest, is_tuple ? holders : holders * drawer->ranges[id].most);
    }
    return (size_t)number_min(largest, DRAWN_ITEMS_MAX);
}

#include "generate/maker.h"

#include "constraints/model/build.h"
#include "constraints/rules/items.h"
#include "signature/calls.h"

#include <string.h>

enum { DEFAULT_LENGTH = 100 };

static const struct quantity *quantity_at(const struct input_maker *maker, size_t id) {
    return &maker->constraints->quantities.items[id];
}

static struct range *copy_ranges(struct input_maker *maker) {
    return arena_copy(&maker->arena, maker->ranges, maker->constraints->quantities.count * sizeof *maker->ranges);
}

const struct rule *maker_choices(struct scope *scope, const struct place *place) {
    VEC_EACH (rule, &scope->constraints->methods[scope->method].rules)
        if (rule->choices.count && rule->path.input == place->input && rule->path.depth == place->depth &&
            scope_reaches(scope, &rule->path, place))
            return rule;
    return NULL;
}

/* Whether the quantity is, or is part of, a value that is picked whole from a list. */
static bool is_chosen(const struct input_maker *maker, const struct quantity *quantity) {
    VEC_EACH (rule, &maker->constraints->methods[quantity->path.method].rules)
        if (rule->choices.count && path_covers(&rule->path, &quantity->path))
            return true;
    return quantity->holder != NO_QUANTITY && is_chosen(maker, quantity_at(maker, quantity->holder));
}

/* With no limit on all the calls, the limits on some of them give one. */
static long double default_call_count(const struct input_maker *maker) {
    long double total = 0;
    VEC_EACH (id, &maker->constraints->methods->quantities)
        if (quantity_at(maker, *id)->measure == MEASURE_CALLS && isfinite(maker->ranges[*id].most))
            total += maker->ranges[*id].most;
    return total > 0 ? total : DEFAULT_LENGTH;
}

/* A limit on the calls may depend on the constructor's inputs, so it is given after the other lengths have theirs. */
static bool close_lengths(struct input_maker *maker, size_t method) {
    for (int pass = 0; pass < 2; pass++) {
        VEC_EACH (id, &maker->constraints->methods[method].quantities) {
            const struct quantity *quantity = quantity_at(maker, *id);
            struct range *range = &maker->ranges[*id];
            bool is_calls = quantity->path.input == INPUT_CALLS;
            if (quantity->measure != MEASURE_LENGTH || !isinf(range->most) || range_is_empty(*range) ||
                quantity->wider.count || is_calls != (pass == 1) || is_chosen(maker, quantity))
                continue;

            range->most = range->least + (is_calls ? default_call_count(maker) : DEFAULT_LENGTH);
            maker->is_endless = true;
            maker->has_defaults |= !is_calls || default_call_count(maker) == DEFAULT_LENGTH;
            if (!is_calls && method == 0)
                maker->open_inputs |= 1U << quantity->path.input;
            if (!solver_propagate(maker->constraints, method, maker->ranges))
                return false;
        }
    }
    return true;
}

/* Whether a low value of the number shortens some array, without fixing its length as `n == nums.length` does. */
static bool bounds_a_length(struct input_maker *maker, size_t method, size_t id) {
    struct range own = maker->ranges[id];
    if (!isfinite(own.least) || !quantity_at(maker, id)->is_whole)
        return false;

    struct range *low = copy_ranges(maker);
    struct range *high = copy_ranges(maker);
    low[id].most = own.least;
    high[id].least = isfinite(own.most) ? own.most : own.least + 1;
    solver_propagate(maker->constraints, method, low);
    solver_propagate(maker->constraints, method, high);

    bool shortens = false;
    VEC_EACH (other, &maker->constraints->methods[method].quantities) {
        const struct quantity *quantity = quantity_at(maker, *other);
        if (quantity->measure != MEASURE_LENGTH || !quantity->is_single ||
            low[*other].most >= maker->ranges[*other].most)
            continue;
        if (range_is_point(low[*other]) && range_is_point(high[*other]))
            return false;
        shortens = true;
    }
    return shortens;
}

static bool depends_on_items(const struct input_maker *maker, size_t method, size_t id) {
    const struct method_model *model = &maker->constraints->methods[method];
    bool depends = false;
    VEC_EACH (relation, &model->relations) {
        bool reads_it = false;
        bool reads_gathered = false;
        VEC_EACH (read, &relation->reads) {
            reads_it |= (*read)->quantity == id;
            reads_gathered |= quantity_at(maker, (*read)->quantity)->gathered != NO_QUANTITY;
        }
        if (reads_it && relation->claim.comparator != IS_UNEQUAL && (relation->full_path || relation->is_separable))
            return false;
        depends |= reads_it && reads_gathered;
    }
    return depends;
}

static void order_quantity(struct input_maker *maker, size_t method, size_t id) {
    struct draw_order *order = &maker->orders[method];
    const struct quantity *quantity = quantity_at(maker, id);
    if (!quantity->is_single || quantity->path.depth || quantity->path.input == INPUT_CALLS ||
        is_chosen(maker, quantity))
        return;

    if (quantity->measure == MEASURE_LENGTH) {
        VEC_PUSH(&maker->arena, &order->lengths, id);
        VEC_EACH (width,
                  &maker->constraints->methods[method].levels[quantity->path.input][1][MEASURE_LENGTH].quantities)
            if (quantity_at(maker, *width)->is_single)
                VEC_PUSH(&maker->arena, &order->lengths, *width);
    } else if (quantity->measure == MEASURE_VALUE) {
        quantity_list *list = &order->numbers;
        if (depends_on_items(maker, method, id))
            list = &order->late;
        else if (bounds_a_length(maker, method, id))
            list = &order->sizes;
        VEC_PUSH(&maker->arena, list, id);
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
static void order_inputs(struct input_maker *maker, size_t method) {
    const struct method_model *model = &maker->constraints->methods[method];
    int count = (int)maker->constraints->interface->methods.items[method].input_count;
    uint32_t drawn = 0;
    for (int pass = 0; pass <= count; pass++) {
        for (int input = 0; input < count; input++) {
            if (drawn >> input & 1 || (pass < count && !is_ready(model, method, input, drawn)))
                continue;
            VEC_PUSH(&maker->arena, &maker->orders[method].inputs, input);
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
static void list_methods(struct input_maker *maker, const case_list *cases, bool has_signature) {
    const struct interface *interface = maker->constraints->interface;
    struct scope scope = scope_for(maker->constraints, 0, NULL, NULL);
    const struct rule *named = maker_choices(&scope, &(struct place){.input = INPUT_CALLS, .depth = 1});
    for (size_t method = 1; method < interface->methods.count; method++) {
        bool is_wanted = !named && (has_signature || !cases->count || is_called(interface, cases, method));
        for (size_t i = 0; named && i < named->choices.count; i++)
            is_wanted |= interface_find(interface, named->choices.items[i].string) == &interface->methods.items[method];
        if (is_wanted)
            VEC_PUSH(&maker->arena, &maker->methods, method);
    }
}

static void learn_alphabet(struct input_maker *maker, const struct value *value) {
    for (size_t i = 0; value->kind == VALUE_STRING && i < value->count; i++)
        if (value->string[i] > 0 && !number_set_has(&maker->alphabet, value->string[i]))
            number_set_add(&maker->alphabet, range_point(value->string[i]), &maker->arena);
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        learn_alphabet(maker, &value->items[i]);
}

static void learn_from_cases(struct input_maker *maker, const case_list *cases) {
    enum { CASES_STUDIED = 64 };
    const struct interface *interface = maker->constraints->interface;
    for (size_t i = 0; i < cases->count && i < CASES_STUDIED; i++) {
        const struct value *input = &cases->items[i].input;
        const struct value *arguments = interface->is_class ? calls_arguments(input) : input;
        learn_alphabet(maker, arguments);
        dictionary_add_value(&maker->dictionary, arguments);
    }
    if (!maker->alphabet.count)
        number_set_add(&maker->alphabet, (struct range){'a', 'z'}, &maker->arena);
}

static bool is_too_large(const struct input_maker *maker) {
    for (size_t id = 0; id < maker->constraints->quantities.count; id++) {
        const struct quantity *quantity = quantity_at(maker, id);
        long double least = quantity->measure == MEASURE_LENGTH ? maker->ranges[id].least : 0;
        if (isfinite(least) && least * ties_count(maker->constraints, maker->ranges, id).least > DRAWN_ITEMS_MAX)
            return true;
    }
    return false;
}

static enum maker_state open_alone(struct input_maker *maker, const struct constraints *constraints,
                                   const case_list *cases, bool has_signature, uint64_t seed) {
    size_t method_count = constraints->interface->methods.count;
    *maker = (struct input_maker){
        .constraints = constraints, .random = {seed}, .is_endless = constraints->interface->is_class};
    maker->ranges = ARENA_NEW(&maker->arena, struct range, constraints->quantities.count);
    maker->orders = ARENA_NEW(&maker->arena, struct draw_order, method_count);
    solver_reset(constraints, maker->ranges);

    for (size_t method = 0; method < method_count; method++) {
        if (!solver_propagate(constraints, method, maker->ranges) || !close_lengths(maker, method))
            return MAKER_IMPOSSIBLE;
        VEC_EACH (id, &constraints->methods[method].quantities)
            order_quantity(maker, method, *id);
        order_inputs(maker, method);
    }

    if (constraints->interface->is_class)
        list_methods(maker, cases, has_signature);
    learn_from_cases(maker, cases);
    return is_too_large(maker) ? MAKER_TOO_LARGE : MAKER_READY;
}

enum maker_state maker_open(struct input_maker *maker, const struct constraints *constraints, const case_list *cases,
                            bool has_signature, uint64_t seed) {
    enum maker_state state = open_alone(maker, constraints, cases, has_signature, seed);
    if (state != MAKER_READY || !constraints->usual)
        return state;

    struct input_maker *usual = ARENA_NEW(&maker->arena, struct input_maker, 1);
    if (open_alone(usual, constraints->usual, cases, has_signature, ~seed) == MAKER_READY)
        maker->usual = usual;
    else
        maker_release(usual);
    return state;
}

void maker_release(struct input_maker *maker) {
    if (maker->usual)
        maker_release(maker->usual);
    dictionary_release(&maker->dictionary);
    arena_release(&maker->arena);
    *maker = (struct input_maker){0};
}

size_t maker_largest_size(const struct input_maker *maker) {
    long double largest = 0;
    for (size_t id = 0; id < maker->constraints->quantities.count; id++) {
        const struct quantity *quantity = quantity_at(maker, id);
        if (quantity->measure != MEASURE_LENGTH || range_is_empty(maker->ranges[id]) || is_chosen(maker, quantity))
            continue;

        long double holders = ties_count(maker->constraints, maker->ranges, id).most;
        bool is_tuple =
            quantity->path.depth && range_is_point(maker->ranges[id]) && maker->ranges[id].most <= TUPLE_MAX;
        largest = number_max(largest, is_tuple ? holders : holders * maker->ranges[id].most);
    }
    return (size_t)number_min(largest, DRAWN_ITEMS_MAX);
}

struct input_maker *maker_fork(struct input_maker *maker, struct arena *arena) {
    struct input_maker *fork = arena_copy(arena, maker, sizeof *maker);
    fork->random.state = random_next(&maker->random);
    if (maker->usual) {
        fork->usual = arena_copy(arena, maker->usual, sizeof *maker);
        fork->usual->dictionary = maker->dictionary;
    }
    return fork;
}

void maker_join(struct input_maker *maker, const struct input_maker *fork) {
    maker->open_inputs |= fork->open_inputs;
    maker->has_defaults |= fork->has_defaults;
}

unsigned maker_item_cost(const struct input_maker *maker) {
    enum { COST_MAX = 4 };
    const struct method_model *model = maker->constraints->methods;
    size_t cost = 1 + model->rules.count + maker->constraints->interface->is_class;
    VEC_EACH (relation, &model->relations)
        cost += relation->full_path && !relation->is_separable;
    return cost < COST_MAX ? (unsigned)cost : COST_MAX;
}

#include "generate/script.h"

#include "constraints/model/call_rules.h"
#include "generate/call.h"
#include "generate/dice.h"
#include "signature/calls.h"

#include <string.h>

enum { ATTEMPTS = 4, PHASES_MAX = 3, SMALL_ARGUMENT_SIZE = 4, ARGUMENT_SIZE = 12, FAILURES_MAX = 200, WEIGHT_MAX = 8 };

enum { CALLS_MAX = DRAWN_ITEMS_MAX / ARGUMENT_SIZE };

struct script {
    struct drawing *drawing;
    struct value constructor;
    const struct range *ranges; /* after the constructor */
    struct call_history history;
    size_t *counts; /* by method */
    value_list names, arguments;

    enum call_order order;
    size_t phases[PHASES_MAX]; /* methods */
    size_t phase_count;
    size_t filler;         /* the method that builds up a large state */
    uint64_t *weights;     /* by method */
    uint64_t largest_step; /* of an argument that rises */
};

static const struct constraints *constraints_of(const struct script *script) {
    return script->drawing->maker->constraints;
}

static size_t count_calls(const struct script *script, uint64_t methods) {
    size_t count = 0;
    for (size_t method = 1; method < constraints_of(script)->interface->methods.count; method++)
        if (methods & method_bit(method))
            count += script->counts[method];
    return count;
}

static bool may_call(const struct script *script, size_t method) {
    VEC_EACH (id, &constraints_of(script)->methods->quantities) {
        uint64_t counted = drawing_quantity(script->drawing, *id)->methods;
        if (counted & method_bit(method) && (long double)count_calls(script, counted) >= script->ranges[*id].most)
            return false;
    }
    return !call_history_bars(&script->history, method);
}

/* An argument that rises takes steps small enough to leave room for the calls to come. */
static void narrow_by_history(const struct script *script, size_t method) {
    struct drawing *drawing = script->drawing;
    for (size_t input = 0; input < constraints_of(script)->interface->methods.items[method].input_count; input++) {
        if (!call_history_orders(&script->history, method, input))
            continue;

        size_t id = constraints_of(script)->methods[method].levels[input][0][MEASURE_VALUE].quantities.items[0];
        struct range *range = &drawing->ranges[id];
        *range = range_meet(*range, call_history_range(&script->history, method, input));
        if (drawing->sketch || !isfinite(range->least))
            continue;

        long double calls_left = number_max((long double)drawing->call.count - (long double)script->names.count + 2, 1);
        long double step =
            number_min(number_floor((range->most - range->least) / calls_left), (long double)script->largest_step);
        range->most = number_min(range->most, range->least + number_max(step, 0));
    }
}

/* Returns false if one of the counts so far rules the call out. */
static bool fix_counts_so_far(const struct script *script, size_t method) {
    struct drawing *drawing = script->drawing;
    VEC_EACH (id, &constraints_of(script)->methods[method].quantities) {
        const struct quantity *quantity = drawing_quantity(drawing, *id);
        if (quantity->measure != MEASURE_CALLS_SO_FAR)
            continue;

        long double count = (long double)call_history_count(&script->history, quantity->methods, method);
        if (!range_has(drawing->ranges[*id], count))
            return false;
        drawing->ranges[*id] = range_point(count);
    }
    return true;
}

/* A sketch of just the arguments that an earlier call must have had; NULL if there are none. */
static const struct value *sketch_from_history(const struct script *script, size_t method) {
    struct drawing *drawing = script->drawing;
    struct value arguments[INPUTS_MAX] = {0};
    if (!call_history_suggest(&script->history, method, arguments, &drawing->maker->random))
        return NULL;

    struct value sketch = value_array(arena_copy(drawing->arena, arguments, sizeof arguments),
                                      constraints_of(script)->interface->methods.items[method].input_count);
    return arena_copy(drawing->arena, &sketch, sizeof sketch);
}

static bool add_call(struct script *script, size_t method, const struct value *sketch) {
    struct drawing *drawing = script->drawing;
    const struct constraints *constraints = constraints_of(script);
    if (!may_call(script, method))
        return false;

    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        memcpy(drawing->ranges, script->ranges, constraints->quantities.count * sizeof *drawing->ranges);
        drawing->sketch = sketch && !attempt ? sketch : sketch_from_history(script, method);
        drawing->call.index =
            script->names.count - 1 + (size_t)attempt * random_up_to(&drawing->maker->random, UINT16_MAX);
        narrow_by_history(script, method);

        struct value arguments;
        if (!fix_counts_so_far(script, method) || !solver_propagate(constraints, method, drawing->ranges))
            return false;
        if (!call_draw(drawing, method, script->constructor.items, &arguments) ||
            call_history_refuses(&script->history, method, arguments.items))
            continue;

        call_history_add(&script->history, method, arguments.items);
        script->counts[method]++;
        VEC_PUSH(drawing->arena, &script->names, value_string(constraints->interface->methods.items[method].name));
        VEC_PUSH(drawing->arena, &script->arguments, arguments);
        return true;
    }
    return false;
}

static size_t any_method(const struct script *script) {
    struct input_maker *maker = script->drawing->maker;
    return maker->methods.items[dice_index(&maker->random, maker->methods.count)];
}

static size_t wanted_method(const struct script *script, size_t index) {
    struct input_maker *maker = script->drawing->maker;
    if (script->order == CALLS_IN_PHASES)
        return script->phases[index * script->phase_count / script->drawing->call.count % script->phase_count];
    if (script->order == CALLS_FILL_THEN_CYCLE && 2 * index < script->drawing->call.count)
        return script->filler;
    if (script->order == CALLS_IN_TURN || script->order == CALLS_FILL_THEN_CYCLE)
        return script->phases[index % script->phase_count];

    size_t method = any_method(script);
    while (random_up_to(&maker->random, WEIGHT_MAX - 1) >= script->weights[method])
        method = any_method(script);
    return method;
}

/* The first phase usually fills the object, by a method that takes arguments. */
static void plan_order(struct script *script) {
    struct drawing *drawing = script->drawing;
    struct random *random = &drawing->maker->random;
    const struct method *methods = constraints_of(script)->interface->methods.items;
    script->order = drawing->plan->calls;
    if (script->order == ORDER_OF_CALLS_ANY)
        script->order = dice_one_in(random, 3)
                            ? CALLS_IN_PHASES + dice_index(random, CALL_ORDER_COUNT - CALLS_IN_PHASES)
                            : CALLS_MIXED;

    script->phase_count = 1 + dice_index(random, PHASES_MAX);
    for (size_t i = 0; i < script->phase_count; i++)
        script->phases[i] = any_method(script);
    if (!dice_one_in(random, 4))
        script->phases[0] = drawing->maker->methods.items[0];
    for (int attempt = 0; attempt < ATTEMPTS && !methods[script->phases[0]].input_count; attempt++)
        script->phases[0] = any_method(script);
    if (script->phase_count > 1 && script->phases[1] == script->phases[0])
        script->phases[1] = any_method(script);

    script->filler = script->phases[0];
    if (script->order == CALLS_FILL_THEN_CYCLE) {
        script->phase_count = 2 + dice_index(random, PHASES_MAX - 1);
        for (size_t i = 0; i < script->phase_count; i++)
            script->phases[i] = any_method(script);
    }

    bool is_even = dice_one_in(random, 2);
    VEC_EACH (method, &drawing->maker->methods)
        script->weights[*method] = is_even ? WEIGHT_MAX : 1 + dice_index(random, WEIGHT_MAX);
    script->largest_step = dice_any_size(random, dice_one_in(random, 2) ? SMALL_ARGUMENT_SIZE : UINT32_MAX);
}

static void add_fresh_calls(struct script *script, size_t count) {
    size_t failures = 0;
    while (script->names.count <= count && failures < FAILURES_MAX) {
        size_t method = failures ? any_method(script) : wanted_method(script, script->names.count - 1);
        failures = add_call(script, method, NULL) ? 0 : failures + 1;
    }
}

/* Padding is fresh calls of the sketch's first method, which build up a large state for the sketch's calls to work on.
 */
static size_t add_padding(struct script *script, size_t count) {
    const struct draw_plan *plan = script->drawing->plan;
    const struct interface *interface = constraints_of(script)->interface;
    if (plan->scaling < SCALING_PAD_FRONT || calls_count(interface, plan->sketch) < 2)
        return 0;

    size_t method = (size_t)(calls_at(interface, plan->sketch, 1).method - interface->methods.items);
    for (size_t i = 0; i < count / 2; i++)
        add_call(script, method, NULL);
    return count / 2;
}

/* A call of the sketch that cannot be made is left out. */
static void add_sketched_calls(struct script *script, size_t count) {
    const struct draw_plan *plan = script->drawing->plan;
    const struct interface *interface = constraints_of(script)->interface;
    size_t known = calls_count(interface, plan->sketch) - 1;
    for (size_t i = add_padding(script, count); known && i < count; i++) {
        size_t index = 1 + (plan->scaling == SCALING_STRETCH ? i * known / count : i % known);
        if (calls_names(plan->sketch)->items[index].kind == VALUE_NULL) {
            add_call(script, any_method(script), NULL);
            continue;
        }

        struct call call = calls_at(interface, plan->sketch, index);
        add_call(script, (size_t)(call.method - interface->methods.items),
                 call.arguments->kind == VALUE_ARRAY ? call.arguments : NULL);
    }
}

static void add_required_calls(struct script *script) {
    VEC_EACH (id, &constraints_of(script)->methods->quantities) {
        uint64_t counted = drawing_quantity(script->drawing, *id)->methods;
        for (int attempt = 0; counted && attempt < FAILURES_MAX; attempt++) {
            if ((long double)count_calls(script, counted) >= script->ranges[*id].least)
                break;
            size_t method = any_method(script);
            if (counted & method_bit(method))
                add_call(script, method, NULL);
        }
    }
}

static size_t wanted_count(struct drawing *drawing, struct range allowed) {
    const struct draw_plan *plan = drawing->plan;
    size_t count = plan->size;
    if (plan->sketch && plan->scaling == SCALING_NONE)
        count = calls_names(plan->sketch)->count - 1U;
    else if (!plan->is_exact && dice_one_in(&drawing->maker->random, 2))
        count = random_up_to(&drawing->maker->random, count);

    /* Room is left for the calls that must be made. */
    VEC_EACH (id, &drawing->maker->constraints->methods->quantities)
        if (drawing_quantity(drawing, *id)->measure == MEASURE_CALLS)
            allowed.most -= drawing->ranges[*id].least;
    return (size_t)range_clamp(allowed, number_min((long double)count, CALLS_MAX));
}

void script_draw(struct drawing *drawing, struct value constructor, struct value *input) {
    const struct constraints *constraints = drawing->maker->constraints;
    const struct interface *interface = constraints->interface;
    struct arena *arena = drawing->arena;
    struct script script = {
        .drawing = drawing,
        .constructor = constructor,
        .ranges = arena_copy(arena, drawing->ranges, constraints->quantities.count * sizeof *drawing->ranges),
        .history = call_history_start(constraints, arena),
        .counts = ARENA_NEW(arena, size_t, interface->methods.count),
        .weights = ARENA_NEW(arena, uint64_t, interface->methods.count),
    };
    VEC_PUSH(arena, &script.names, value_string(interface->methods.items->name));
    VEC_PUSH(arena, &script.arguments, constructor);

    struct range allowed =
        drawing->ranges[constraints->methods->levels[INPUT_CALLS][0][MEASURE_LENGTH].quantities.items[0]];
    size_t count = wanted_count(drawing, allowed);
    drawing->call = (struct position){.count = count ? count : 1};
    drawing->history = &script.history;
    drawing->size = drawing->plan->is_exact ? ARGUMENT_SIZE : SMALL_ARGUMENT_SIZE;
    if (drawing->plan->is_exact && drawing->aspect == ASPECT_WIDE && count)
        drawing->size += drawing->plan->size / count;

    if (drawing->maker->methods.count) {
        plan_order(&script);
        if (drawing->plan->sketch)
            add_sketched_calls(&script, count);
        add_fresh_calls(&script, drawing->plan->sketch ? (size_t)allowed.least : count);
        add_required_calls(&script);
    }

    drawing->history = NULL;
    *input = value_new_array(arena, 2);
    *calls_names(input) = value_array(script.names.items, script.names.count);
    *calls_arguments(input) = value_array(script.arguments.items, script.arguments.count);
}

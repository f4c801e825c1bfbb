/* Draws a call's inputs in an order that lets each one's bounds refer to those before it. */
#include "generate/draw.h"

#include "bind/fit.h"

#include <math.h>

enum { DEFAULT_LENGTH = 100, LISTED_LENGTH_MAX = 100000, CALL_ATTEMPTS = 8, CALL_INPUT_SIZE = 8 };
#define LENGTH_MAX 10000000

void draw_note_open(const struct drawing *drawing) {
    drawing->drawer->is_endless = true;
    drawing->drawer->open_inputs |= drawing->bit;
}

/* A bound on an input that is yet to come is taken at its widest; the finished input is checked against the real one.
 */
static long double evaluate(const struct drawing *drawing, const struct bound *bound, bool is_upper) {
    long double exact = bound_evaluate(bound, &drawing->scope);
    if (!bound || !isnan(exact))
        return exact;
    long double a = bound_evaluate(bound, &drawing->extremes[0]), b = bound_evaluate(bound, &drawing->extremes[1]);
    if (isnan(a) || isnan(b))
        return is_upper ? b : a;
    return is_upper ? fmaxl(a, b) : fminl(a, b);
}

struct range draw_range(const struct drawing *drawing, const struct bound *least, const struct bound *most) {
    struct range range = {evaluate(drawing, least, false), evaluate(drawing, most, true), false, false};
    range.has_least = isfinite(range.least);
    range.has_most = isfinite(range.most);
    return range;
}

long draw_length(const struct drawing *drawing, struct range range, size_t size) {
    struct drawer *drawer = drawing->drawer;
    long least = range.has_least && range.least > 0 ? (long)fminl(ceill(range.least), LENGTH_MAX + 1) : 0;
    long most = range.has_most ? (long)fmaxl(-1, fminl(floorl(range.most), LENGTH_MAX)) : least + DEFAULT_LENGTH;
    if (!range.has_most)
        draw_note_open(drawing);
    drawer->is_endless |= most > LISTED_LENGTH_MAX;
    if (least > most || least > LENGTH_MAX ||
        (drawer->step_limit && drawer->chooser.steps + (uint64_t)least > drawer->step_limit))
        return -1;
    if (!drawer->chooser.is_exhaustive && most > (long)size)
        most = least > (long)size ? least : (long)size;
    if (drawer->chooser.is_exhaustive || drawer->plan.flavour == FLAVOUR_MIXED)
        return least + (long)chooser_pick(&drawer->chooser, (uint64_t)(most - least));
    return drawer->plan.flavour == FLAVOUR_LEAST ? least : most;
}

static bool draw_choice(const struct drawing *drawing, const struct value *choices, struct type type,
                        struct value *value) {
    size_t index = chooser_pick(&drawing->drawer->chooser, choices->count - 1U);
    for (size_t i = 0; drawing->drawer->chooser.is_exhaustive && i < index; i++)
        if (value_equal(&choices->items[i], &choices->items[index]))
            return false;
    *value = value_copy(&choices->items[index], drawing->drawer->arena);
    return fit_check(value, type, &(struct fit_site){0});
}

bool draw_value(const struct drawing *drawing, const struct rule *rule, struct type type, long count, size_t size,
                struct value *value) {
    if (rule->choices)
        return draw_choice(drawing, rule->choices, type, value);
    return (type_is_sequence(type) ? draw_sequence : draw_scalar)(drawing, rule, type, count, size, value);
}

/* A stand-in for an input at one end of its own fixed bounds; null if it has none there. */
static struct value extreme_of(const struct rule *rule, struct type type, bool is_upper) {
    bool has_length = type_is_pointer(type);
    const struct bound *bound = has_length ? (is_upper ? rule->max_count : rule->min_count)
                                : is_upper ? rule->maximum
                                           : rule->minimum;
    long double number = bound_evaluate(bound, &(struct scope){0});
    if (has_length && (isfinite(number) || !is_upper))
        return value_array(NULL, number > 0 ? (size_t)fminl(number, LENGTH_MAX) : 0);
    return isfinite(number) ? value_real((double)number) : (struct value){0};
}

static size_t next_input(const struct rule *rules, size_t count, uint32_t drawn) {
    for (size_t i = 0; i < count; i++)
        if (!(drawn >> i & 1) && !(rule_dependencies(&rules[i]) & ~(drawn | 1U << i)))
            return i;
    return (size_t)__builtin_ctz(~drawn);
}

static bool draw_call(struct drawer *drawer, const struct method *method, const struct value *constructor_inputs,
                      size_t size, struct value *inputs) {
    const struct rule *rules = drawer->constraints->rules[method - drawer->constraints->interface->methods.items];
    struct value extremes[2][INPUTS_MAX];
    *inputs = value_new_array(drawer->arena, method->input_count);
    if (method->makes_object)
        constructor_inputs = inputs->items;
    for (size_t i = 0; i < 2 * method->input_count; i++)
        extremes[i % 2][i / 2] = extreme_of(&rules[i / 2], method->inputs[i / 2].type, i % 2);
    struct drawing drawing = {drawer,
                              {inputs->items, constructor_inputs},
                              {{extremes[0], constructor_inputs}, {extremes[1], constructor_inputs}}};
    for (uint32_t drawn = 0; drawn != (1U << method->input_count) - 1; drawn |= drawing.bit) {
        size_t i = next_input(rules, method->input_count, drawn);
        struct value value;
        drawing.own = &inputs->items[i];
        drawing.bit = 1U << i;
        if (!draw_value(&drawing, &rules[i], method->inputs[i].type, -1, size, &value))
            return false;
        extremes[0][i] = extremes[1][i] = inputs->items[i] = value;
    }
    for (size_t i = 0; i < method->input_count; i++)
        if (!rule_allows(&rules[i], method->inputs[i].type, &inputs->items[i], &drawing.scope))
            return false;
    return true;
}

static bool draw_class_input(struct drawer *drawer, struct value *input) {
    const struct interface *interface = drawer->constraints->interface;
    const struct rule *rule = &drawer->constraints->calls;
    struct drawing drawing = {.drawer = drawer};
    drawer->is_endless = true;
    long later = drawer->methods->count
                     ? draw_length(&drawing, draw_range(&drawing, rule->min_count, rule->max_count), drawer->plan.size)
                     : 0;
    if (later < 0)
        return false;
    *input = value_new_array(drawer->arena, 2);
    struct value calls = input->items[0] = value_new_array(drawer->arena, (size_t)later + 1);
    struct value arguments = input->items[1] = value_new_array(drawer->arena, calls.count);
    for (size_t i = 0; i < calls.count; i++) {
        bool drawn = false;
        for (int attempt = 0; attempt < CALL_ATTEMPTS && !drawn; attempt++) {
            const char *name = i ? drawer->methods->items[chooser_pick(&drawer->chooser, drawer->methods->count - 1)]
                                 : interface->methods.items->name;
            calls.items[i] = value_string(name);
            drawn = draw_call(drawer, interface_find(interface, name), arguments.items[0].items,
                              i ? CALL_INPUT_SIZE : drawer->plan.size, &arguments.items[i]);
        }
        if (!drawn)
            return false;
    }
    return constraints_allow(drawer->constraints, input, NULL);
}

bool draw_input(struct drawer *drawer, struct value *input) {
    const struct interface *interface = drawer->constraints->interface;
    return interface->is_class ? draw_class_input(drawer, input)
                               : draw_call(drawer, interface->methods.items, NULL, drawer->plan.size, input);
}

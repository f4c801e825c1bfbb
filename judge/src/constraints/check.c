/* Checks values against compiled constraints. */
#include "constraints/constraints.h"
#include "value/tree.h"
#include "json/write.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

struct check {
    const struct scope *scope;
    struct violation *violation; /* NULL when only the answer matters */
};

static PRINTF_LIKE(3) bool fail(const struct check *check, const struct value *at, const char *format, ...) {
    if (!check->violation)
        return false;
    *check->violation = (struct violation){.at = at, .limit = NAN};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(check->violation->cause, sizeof check->violation->cause, format, arguments);
    va_end(arguments);
    return false;
}

/* The path is put together on the way out, innermost part first. */
static bool prepend(const struct check *check, const char *name, size_t index) {
    if (!check->violation)
        return false;
    char inner[sizeof check->violation->path];
    memcpy(inner, check->violation->path, sizeof inner);
    if (name)
        snprintf(check->violation->path, sizeof inner, "%.48s%.47s", name, inner);
    else
        snprintf(check->violation->path, sizeof inner, "[%zu]%.64s", index, inner);
    return false;
}

static bool within(const struct check *check, const struct value *at, long double number, const struct bound *least,
                   const struct bound *most, bool is_length) {
    if (!least && !most)
        return true;
    long double low = bound_evaluate(least, check->scope), high = bound_evaluate(most, check->scope);
    const struct bound *broken = number < low ? least : number > high ? most : NULL;
    if (!broken)
        return true;
    long double limit = number < low ? low : high;
    int digits = at->kind == VALUE_REAL ? 15 : 20;
    fail(check, at, "%s %.*Lg, %s, %s%s%.*Lg", is_length ? "has length" : "is", digits, number,
         number < low ? "below the minimum" : "above the maximum", broken->text ? broken->text : "",
         broken->text ? " = " : "", digits, limit);
    if (check->violation) {
        check->violation->limit = limit;
        check->violation->is_length = is_length;
    }
    return false;
}

static bool check_choices(const struct check *check, const struct value *choices, const struct value *value) {
    for (size_t i = 0; i < choices->count; i++)
        if (value_equal(&choices->items[i], value))
            return true;
    struct arena arena = {0};
    if (check->violation)
        fail(check, value, "is not one of %s", json_brief(choices, 60, &arena));
    arena_release(&arena);
    return false;
}

/* What `sorted` and `uniqueItems` look at: a string's bytes, a tree's nodes from left to right, or else the items. */
static struct value in_sequence(const struct value *value, struct type type, struct arena *arena) {
    if (value->kind == VALUE_STRING) {
        struct value bytes = value_new_array(arena, value->count);
        for (size_t i = 0; i < value->count; i++)
            bytes.items[i] = value_int((unsigned char)value->string[i]);
        return bytes;
    }
    if (!type_is_tree(type))
        return value_array(arena_copy(arena, value->items, value->count * sizeof *value), value->count);
    tree nodes = tree_from_value(value, arena);
    const size_t *order = tree_in_order(&nodes, arena);
    struct value sequence = value_new_array(arena, nodes.count);
    for (size_t i = 0; i < nodes.count; i++)
        sequence.items[i] = nodes.items[order[i]].value;
    return sequence;
}

static bool check_order(const struct check *check, const struct rule *rule, struct type type,
                        const struct value *value) {
    struct arena arena = {0};
    struct value sequence = in_sequence(value, type, &arena);
    bool sound = true;
    for (size_t i = 1; rule->sorted && sound && i < sequence.count; i++)
        if (value_compare(&sequence.items[i - 1], &sequence.items[i]) > 0)
            sound = fail(check, value, "is not sorted");
    if (rule->unique && !rule->sorted)
        value_sort(sequence.items, sequence.count);
    for (size_t i = 1; rule->unique && sound && i < sequence.count; i++)
        if (value_equal(&sequence.items[i - 1], &sequence.items[i]))
            sound = fail(check, value, "repeats an item, but has uniqueItems");
    arena_release(&arena);
    return sound;
}

static bool check_rule(const struct check *check, const struct rule *rule, struct type type, const struct value *value);

static bool check_items(const struct check *check, const struct rule *rule, struct type type,
                        const struct value *value) {
    for (size_t i = 0; (rule->items || rule->positions || rule->rectangular) && i < value->count; i++) {
        const struct value *item = &value->items[i];
        if (rule->rectangular && item->count != value->items[0].count) {
            fail(check, item, "has length %u where the first has %u, but must be rectangular", item->count,
                 value->items[0].count);
            return prepend(check, NULL, i);
        }
        if (item->kind != VALUE_NULL && !check_rule(check, rule_for_item(rule, i), type_item(type), item))
            return prepend(check, NULL, i);
    }
    return true;
}

static bool check_rule(const struct check *check, const struct rule *rule, struct type type,
                       const struct value *value) {
    if (rule->choices && !check_choices(check, rule->choices, value))
        return false;
    if (value_is_number(value))
        return within(check, value, value_number(value), rule->minimum, rule->maximum, false);
    if (!within(check, value, (long double)bound_length_of(value, type), rule->min_count, rule->max_count, true))
        return false;
    if (rule->pattern && !pattern_matches(rule->pattern, value->string, value->count))
        return fail(check, value, "does not match the pattern %s", rule->pattern->text);
    if (value->kind == VALUE_ARRAY && !check_items(check, rule, type, value))
        return false;
    return !(rule->sorted || rule->unique) || check_order(check, rule, type, value);
}

bool rule_allows(const struct rule *rule, struct type type, const struct value *value, const struct scope *scope) {
    return check_rule(&(struct check){scope, NULL}, rule, type, value);
}

static bool check_call(const struct constraints *constraints, const struct method *method, const struct check *check) {
    const struct rule *rules = constraints->rules[method - constraints->interface->methods.items];
    for (size_t i = 0; i < method->input_count; i++)
        if (!check_rule(check, &rules[i], method->inputs[i].type, &check->scope->inputs[i]))
            return prepend(check, method->inputs[i].name, 0);
    return true;
}

bool constraints_allow(const struct constraints *constraints, const struct value *inputs, struct violation *violation) {
    const struct interface *interface = constraints->interface;
    struct scope scope = {inputs->items, NULL};
    struct check check = {&scope, violation};
    if (!constraints->is_given)
        return true;
    if (!interface->is_class)
        return check_call(constraints, interface->methods.items, &check);
    const struct value *calls = &inputs->items[0], *arguments = inputs->items[1].items;
    scope.constructor_inputs = arguments[0].items;
    /* The rule for `calls` speaks of those after the constructor. */
    struct value later = value_array(calls->items + 1, calls->count - 1U);
    later.offset = calls->offset;
    if (!check_rule(&check, &constraints->calls, (struct type){ELEMENT_STRING, 1}, &later)) {
        if (violation && violation->at == &later)
            violation->at = calls;
        return prepend(&check, "calls", 0);
    }
    for (size_t i = 0; i < calls->count; i++) {
        scope.inputs = arguments[i].items;
        if (!check_call(constraints, interface_find(interface, calls->items[i].string), &check))
            return false;
    }
    return true;
}

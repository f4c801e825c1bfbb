#include "constraints/model/call_rules.h"

#include "signature/calls.h"

struct call_history call_history_start(const struct constraints *constraints, struct arena *arena) {
    struct call_history history = {.constraints = constraints,
                                   .memories = ARENA_NEW(arena, struct call_memory, constraints->call_rules.count),
                                   .arena = arena};
    for (size_t i = 0; i < constraints->call_rules.count; i++)
        history.memories[i].latest = -INFINITY;
    return history;
}

static struct call_memory *memory_of(const struct call_history *history, const struct call_rule *rule) {
    return &history->memories[rule - history->constraints->call_rules.items];
}

/* The position of the rule's argument in the method, or -1 if the rule does not speak of it. */
static int argument_of(const struct call_history *history, const struct call_rule *rule, size_t method) {
    if (!rule->argument || !(rule->methods & method_bit(method)))
        return -1;
    return method_find_input(&history->constraints->interface->methods.items[method], rule->argument);
}

const struct call_rule *call_history_bars(const struct call_history *history, size_t method) {
    VEC_EACH (rule, &history->constraints->call_rules)
        if (!rule->argument && rule->methods & method_bit(method) && !memory_of(history, rule)->standing)
            return rule;
    return NULL;
}

bool call_history_orders(const struct call_history *history, size_t method, size_t input) {
    VEC_EACH (rule, &history->constraints->call_rules)
        if (rule->kind != CALLS_NEVER_REPEAT && argument_of(history, rule, method) == (int)input)
            return true;
    return false;
}

struct range call_history_range(const struct call_history *history, size_t method, size_t input) {
    struct range range = RANGE_ALL;
    VEC_EACH (rule, &history->constraints->call_rules) {
        if (rule->kind == CALLS_NEVER_REPEAT || argument_of(history, rule, method) != (int)input)
            continue;
        long double latest = memory_of(history, rule)->latest;
        range = range_meet(range, range_from(rule->kind == CALLS_RISE ? latest + 1 : latest));
    }
    return range;
}

const struct call_rule *call_history_refuses(const struct call_history *history, size_t method,
                                             const struct value *arguments) {
    VEC_EACH (rule, &history->constraints->call_rules) {
        int input = argument_of(history, rule, method);
        if (input < 0)
            continue;

        const struct call_memory *memory = memory_of(history, rule);
        const struct value *argument = &arguments[input];
        if (rule->kind == CALLS_NEVER_REPEAT && value_set_has(&memory->seen, argument))
            return rule;
        if (rule->kind == CALLS_RISE && value_number(argument) <= memory->latest)
            return rule;
        if (rule->kind == CALLS_NEVER_FALL && value_number(argument) < memory->latest)
            return rule;
    }
    return NULL;
}

static bool undoes(const struct constraints *constraints, size_t method, uint64_t others) {
    VEC_EACH (rule, &constraints->call_rules)
        if (rule->kind == CALLS_UNDO && rule->methods & method_bit(method) && rule->others & others)
            return true;
    return false;
}

void call_history_add(struct call_history *history, size_t method, const struct value *arguments) {
    VEC_EACH (rule, &history->constraints->call_rules) {
        struct call_memory *memory = memory_of(history, rule);
        int input = argument_of(history, rule, method);
        if (input >= 0 && rule->kind == CALLS_NEVER_REPEAT)
            value_set_add(&memory->seen, &arguments[input], history->arena);
        else if (input >= 0)
            memory->latest = value_number(&arguments[input]);
        else if (rule->others & method_bit(method))
            memory->standing++;
        else if (memory->standing && undoes(history->constraints, method, rule->others))
            memory->standing--;
    }
}

struct call_fault call_rules_check(const struct constraints *constraints, const struct value *input) {
    static const char *const causes[] = {
        [CALLS_NEED] = "comes when there is nothing for it to work on",
        [CALLS_UNDO] = "comes when there is nothing for it to take away",
        [CALLS_RISE] = "has an argument that is not above the one before",
        [CALLS_NEVER_FALL] = "has an argument that is below the one before",
        [CALLS_NEVER_REPEAT] = "has an argument that an earlier call had",
    };
    struct call_fault fault = {0};
    if (!constraints->call_rules.count)
        return fault;

    struct arena arena = {0};
    struct call_history history = call_history_start(constraints, &arena);
    for (struct call call = calls_first(constraints->interface, input); calls_remain(&call); calls_next(&call)) {
        size_t method = (size_t)(call.method - constraints->interface->methods.items);
        fault.rule = call_history_bars(&history, method);
        if (!fault.rule)
            fault.rule = call_history_refuses(&history, method, call.arguments->items);
        if (fault.rule) {
            fault.call = call.index;
            fault.cause = causes[fault.rule->kind];
            break;
        }
        call_history_add(&history, method, call.arguments->items);
    }
    arena_release(&arena);
    return fault;
}

#include "constraints/model/call_rules.h"

#define UNDONE SIZE_MAX

struct call_history call_history_start(const struct constraints *constraints, struct arena *arena) {
    struct call_history history = {.constraints = constraints,
                                   .memories = ARENA_NEW(arena, struct call_memory, constraints->call_rules.count),
                                   .counts = ARENA_NEW(arena, size_t, constraints->interface->methods.count),
                                   .arena = arena};
    history.sources = ARENA_NEW(arena, struct constructor_source *, constraints->interface->methods.count);
    for (size_t i = 0; i < constraints->interface->methods.count; i++)
        history.sources[i] = ARENA_NEW(arena, struct constructor_source, constraints->methods[i].rules.count);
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

static bool needs_earlier_call(const struct call_rule *rule, size_t method) {
    return (rule->kind == CALLS_NEED || rule->kind == CALLS_UNDO) && rule->methods & method_bit(method);
}

static size_t count_standing(const struct call_history *history, const struct call_rule *rule) {
    const struct call_memory *memory = memory_of(history, rule);
    return rule->keys.count ? memory->keys.count : memory->standing;
}

const struct call_rule *call_history_bars(const struct call_history *history, size_t method) {
    VEC_EACH (rule, &history->constraints->call_rules) {
        bool is_avoided = rule->kind == CALLS_AVOID && !rule->keys.count && rule->methods & method_bit(method);
        if (count_standing(history, rule) ? is_avoided : needs_earlier_call(rule, method))
            return rule;
    }
    return NULL;
}

static int input_named(const struct call_history *history, size_t method, const char *name) {
    return method_find_input(&history->constraints->interface->methods.items[method], name);
}

/* The values of the named arguments, as an array in `parts`. */
static struct value key_of(const struct call_history *history, size_t method, const string_list *names,
                           const struct value *arguments, struct value parts[RULE_KEYS_MAX]) {
    for (size_t i = 0; i < names->count; i++)
        parts[i] = arguments[input_named(history, method, names->items[i])];
    return value_array(parts, names->count);
}

static size_t position_of(const struct call_memory *memory, const struct value *key) {
    size_t rank = value_set_rank(&memory->seen, key);
    return rank < memory->positions.count ? memory->positions.items[rank] : UNDONE;
}

static void add_key(struct call_memory *memory, struct value key, struct arena *arena) {
    if (position_of(memory, &key) != UNDONE)
        return;

    key.items = arena_copy(arena, key.items, key.count * sizeof *key.items);
    if (value_set_add(&memory->seen, &key, arena))
        VEC_PUSH(arena, &memory->positions, UNDONE);
    memory->positions.items[value_set_rank(&memory->seen, &key)] = memory->keys.count;
    VEC_PUSH(arena, &memory->keys, key);
}

/* The last key takes its place. */
static void remove_key(struct call_memory *memory, const struct value *key) {
    size_t position = position_of(memory, key);
    if (position == UNDONE)
        return;

    struct value last = memory->keys.items[--memory->keys.count];
    memory->keys.items[position] = last;
    memory->positions.items[value_set_rank(&memory->seen, &last)] = position;
    memory->positions.items[value_set_rank(&memory->seen, key)] = UNDONE;
}

size_t call_history_count(const struct call_history *history, uint64_t methods, size_t next) {
    size_t count = 0;
    for (size_t method = 1; method < history->constraints->interface->methods.count; method++)
        if (methods & method_bit(method))
            count += history->counts[method] + (method == next);
    return count;
}

bool call_history_suggest(const struct call_history *history, size_t method, struct value *arguments,
                          struct random *random) {
    bool has_any = false;
    VEC_EACH (rule, &history->constraints->call_rules) {
        const value_list *keys = &memory_of(history, rule)->keys;
        if (!needs_earlier_call(rule, method) || !keys->count)
            continue;

        const struct value *key = &keys->items[random_up_to(random, keys->count - 1)];
        for (size_t i = 0; i < rule->keys.count; i++)
            arguments[input_named(history, method, rule->keys.items[i])] = key->items[i];
        has_any = true;
    }
    return has_any;
}

static bool has_wrong_key(const struct call_history *history, const struct call_rule *rule, size_t method,
                          const struct value *arguments) {
    if (!rule->keys.count || !(rule->methods & method_bit(method)))
        return false;

    struct value parts[RULE_KEYS_MAX];
    struct value key = key_of(history, method, &rule->keys, arguments, parts);
    bool stands = position_of(memory_of(history, rule), &key) != UNDONE;
    return stands == (rule->kind == CALLS_AVOID);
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
        if (has_wrong_key(history, rule, method, arguments))
            return rule;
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

/* The rule of that kind by which the method takes back calls of the others, or NULL. */
static const struct call_rule *find_undoing(const struct call_history *history, enum call_rule_kind kind, size_t method,
                                            uint64_t others) {
    VEC_EACH (rule, &history->constraints->call_rules)
        if (rule->kind == kind && rule->methods & method_bit(method) && rule->others & others)
            return rule;
    return NULL;
}

/* Keeps track of which calls of the rule's others have not been undone. */
static void note_standing(struct call_history *history, const struct call_rule *rule, size_t method,
                          const struct value *arguments) {
    struct call_memory *memory = memory_of(history, rule);
    const struct call_rule *undoing = find_undoing(history, CALLS_UNDO, method, rule->others);
    struct value parts[RULE_KEYS_MAX];
    if (rule->others & method_bit(method)) {
        memory->standing++;
        if (rule->keys.count)
            add_key(memory, key_of(history, method, &rule->other_keys, arguments, parts), history->arena);
    } else if (find_undoing(history, CALLS_CLEAR, method, rule->others)) {
        *memory = (struct call_memory){0};
    } else if (undoing) {
        memory->standing -= memory->standing > 0;
        struct value key = key_of(history, method, &undoing->keys, arguments, parts);
        remove_key(memory, &key);
    }
}

void call_history_add(struct call_history *history, size_t method, const struct value *arguments) {
    VEC_EACH (rule, &history->constraints->call_rules) {
        struct call_memory *memory = memory_of(history, rule);
        int input = argument_of(history, rule, method);
        if (input >= 0 && rule->kind == CALLS_NEVER_REPEAT)
            value_set_add(&memory->seen, &arguments[input], history->arena);
        else if (input >= 0)
            memory->latest = value_number(&arguments[input]);
        else if (rule->others)
            note_standing(history, rule, method, arguments);
    }

    history->counts[method]++;
    for (size_t other = 1; other < history->constraints->interface->methods.count; other++)
        if (find_undoing(history, CALLS_CLEAR, method, method_bit(other)))
            history->counts[other] = 0;
}

const char *call_rule_cause(const struct call_rule *rule) {
    static const char *const causes[] = {
        [CALLS_NEED] = "comes when there is nothing for it to work on",
        [CALLS_UNDO] = "comes when there is nothing for it to take away",
        [CALLS_AVOID] = "clashes with an earlier call",
        [CALLS_RISE] = "has an argument that is not above the one before",
        [CALLS_NEVER_FALL] = "has an argument that is below the one before",
        [CALLS_NEVER_REPEAT] = "has an argument that an earlier call had",
    };
    return causes[rule->kind];
}

#include "constraints/resolve/call_lines.h"

#include "base/text.h"

static const char *const call_phrases[] = {
    [CALLS_NEED] = "needs <methods>",
    [CALLS_UNDO] = "undoes <methods>",
    [CALLS_AVOID] = "avoids <methods>",
    [CALLS_CLEAR] = "clears <methods>",
    [CALLS_RISE] = "rises",
    [CALLS_NEVER_FALL] = "never falls",
    [CALLS_NEVER_REPEAT] = "never repeats",
};

void call_lines_list_phrases(string_list *phrases, struct arena *arena) {
    for (size_t i = 0; i < COUNT_OF(call_phrases); i++)
        VEC_PUSH(arena, phrases, call_phrases[i]);
}

/* The methods whose argument of that name can have the rule's trend. The subject is `name`, or `method.name`. */
static uint64_t resolve_trend(const struct interface *interface, const struct node *subject, struct call_rule *rule) {
    uint64_t named = subject->kind == NODE_MEMBER ? resolve_methods(interface, subject) : ~method_bit(0);
    uint64_t methods = 0;
    rule->argument = subject->text;
    for (size_t i = 0; i < interface->methods.count; i++) {
        const struct method *method = &interface->methods.items[i];
        int input = method_find_input(method, rule->argument);
        if (input < 0)
            continue;

        struct type type = method->inputs[input].type;
        if (rule->kind == CALLS_NEVER_REPEAT || (!type.depth && type_family(type) == FAMILY_INTEGER))
            methods |= named & method_bit(i);
    }
    return methods;
}

static const char *add_trend(const struct builder *builder, const struct node *subjects, struct call_rule rule) {
    if (subjects->children.count == 1)
        rule.methods = resolve_trend(builder->constraints->interface, node_child(subjects, 0), &rule);
    if (!rule.methods)
        return "this needs one argument of a class's methods";
    VEC_PUSH(builder->arena, &builder->constraints->call_rules, rule);
    return NULL;
}

/* A method and some of its arguments, as `edit(id)` names them. */
struct keyed_method {
    const struct method *method;
    string_list keys;
};

static const char *resolve_keyed(const struct builder *builder, const struct node *call, struct keyed_method *keyed) {
    const struct interface *interface = builder->constraints->interface;
    *keyed = (struct keyed_method){0};
    if (interface->is_class && call->kind == NODE_CALL)
        keyed->method = interface_find(interface, call->text);
    if (!keyed->method || keyed->method->makes_object || call->children.count > RULE_KEYS_MAX)
        return "this needs the names of a class's methods, all alone or all with up to four of their arguments";

    VEC_EACH (key, &call->children) {
        if ((*key)->kind != NODE_NAME || method_find_input(keyed->method, (*key)->text) < 0)
            return arena_printf(builder->arena, "only arguments of `%s` can stand in its parentheses", call->text);
        VEC_PUSH(builder->arena, &keyed->keys, (*key)->text);
    }
    return NULL;
}

static bool have_like_keys(const struct keyed_method *a, const struct keyed_method *b) {
    for (size_t i = 0; i < a->keys.count && i < b->keys.count; i++)
        if (!type_equal(a->method->inputs[method_find_input(a->method, a->keys.items[i])].type,
                        b->method->inputs[method_find_input(b->method, b->keys.items[i])].type))
            return false;
    return a->keys.count == b->keys.count;
}

/* As in `edit(id), drop(id) need add(id)`. Each subject gets a rule of its own. */
static const char *add_keyed_order(const struct builder *builder, const struct node *phrase, struct call_rule rule) {
    const struct method *methods = builder->constraints->interface->methods.items;
    const struct node *others = node_child(phrase, 1);
    struct keyed_method other;
    const char *fault = resolve_keyed(builder, node_child(others, 0), &other);
    if (fault)
        return fault;
    if (others->children.count > 1 || rule.kind == CALLS_CLEAR)
        return "arguments can be named only with `needs`, `undoes` or `avoids`, and one method after it";

    VEC_EACH (subject, &node_child(phrase, 0)->children) {
        struct keyed_method own;
        fault = resolve_keyed(builder, *subject, &own);
        if (fault || !have_like_keys(&own, &other))
            return fault ? fault : "the arguments on the two sides must match in number and in type";

        rule.methods = method_bit((size_t)(own.method - methods));
        rule.others = method_bit((size_t)(other.method - methods));
        rule.keys = own.keys;
        rule.other_keys = other.keys;
        VEC_PUSH(builder->arena, &builder->constraints->call_rules, rule);
    }
    return NULL;
}

static const char *add_order(const struct builder *builder, const struct node *phrase, struct call_rule rule) {
    if (node_holds(phrase, NODE_CALL, NULL))
        return add_keyed_order(builder, phrase, rule);

    rule.methods = resolve_methods(builder->constraints->interface, node_child(phrase, 0));
    rule.others = resolve_methods(builder->constraints->interface, node_child(phrase, 1));
    if (!rule.methods || !rule.others)
        return "this needs the names of a class's methods";
    VEC_PUSH(builder->arena, &builder->constraints->call_rules, rule);
    return NULL;
}

bool call_lines_resolve(const struct builder *builder, const struct node *line, struct line_fault *fault) {
    for (size_t kind = 0; kind < COUNT_OF(call_phrases); kind++) {
        if (!node_is(line, NODE_PHRASE, call_phrases[kind]))
            continue;

        struct call_rule rule = {.kind = (enum call_rule_kind)kind, .line = builder->line};
        bool has_others = line->children.count > 1;
        *fault = (struct line_fault){.cause = has_others ? add_order(builder, line, rule)
                                                         : add_trend(builder, node_child(line, 0), rule)};
        return true;
    }
    return false;
}

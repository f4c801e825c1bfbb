#include "constraints/resolve/lines.h"

#include "base/text.h"
#include "constraints/resolve/phrases.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/printer.h"

static const char *const call_phrases[] = {
    [CALLS_NEED] = "needs <methods>",   [CALLS_UNDO] = "undoes <methods>",      [CALLS_RISE] = "rises",
    [CALLS_NEVER_FALL] = "never falls", [CALLS_NEVER_REPEAT] = "never repeats",
};

string_list lines_list_phrases(struct arena *arena) {
    string_list phrases = {0};
    VEC_PUSH(arena, &phrases, "is even");
    VEC_PUSH(arena, &phrases, "is odd");
    for (size_t i = 0; i < COUNT_OF(call_phrases); i++)
        VEC_PUSH(arena, &phrases, call_phrases[i]);
    for (size_t i = 0; build_kind_at(i); i++)
        VEC_PUSH(arena, &phrases, build_kind_at(i)->phrase);
    return phrases;
}

typedef VEC(struct formula *) formula_list;
typedef VEC(struct inequality) inequality_list;

/* Those that name an input of some other method are left out. */
static formula_list resolve_terms(struct resolver *resolver, const struct node *terms) {
    formula_list formulas = {0};
    VEC_EACH (term, &terms->children) {
        resolver->is_foreign = false;
        struct formula *formula = resolve_formula(resolver, *term);
        formula->text = node_print(*term, resolver->builder->arena);
        if (!resolver->is_foreign)
            VEC_PUSH(resolver->builder->arena, &formulas, formula);
    }
    return formulas;
}

static struct inequality inequality_of(struct formula *left, const char *sign, struct formula *right) {
    enum comparator comparator = sign[1] == '=' ? IS_AT_MOST : IS_LESS;
    if (*sign == '>')
        return (struct inequality){.left = right, .right = left, .comparator = comparator, .subject_is_right = true};
    if (*sign != '<')
        comparator = *sign == '!' ? IS_UNEQUAL : IS_EQUAL;
    return (struct inequality){.left = left, .right = right, .comparator = comparator};
}

static bool is_parity(const struct node *claim) {
    return node_is(claim, NODE_PHRASE, "is even") || node_is(claim, NODE_PHRASE, "is odd");
}

/* `n is odd` is `n % 2 == 1`. */
static const struct node *parity_as_chain(const struct node *phrase, struct arena *arena) {
    node_list remainders = {0};
    VEC_EACH (term, &node_child(phrase, 0)->children)
        VEC_PUSH(arena, &remainders, node_new(arena, NODE_OPERATION, "%", *term, node_number(arena, 2)));
    const struct node *wanted = node_number(arena, node_is(phrase, NODE_PHRASE, "is odd"));
    return node_compare(arena, node_of_list(arena, NODE_TERMS, "", remainders), "==", wanted);
}

/* Each term on one side of a sign is held against each on the other. */
static void add_inequalities(struct resolver *resolver, const struct node *chain, inequality_list *inequalities) {
    struct arena *arena = resolver->builder->arena;
    if (is_parity(chain))
        chain = parity_as_chain(chain, arena);
    if (chain->kind != NODE_CHAIN) {
        resolver_fail(resolver, chain, "only comparisons can stand before and after `if`");
        return;
    }

    formula_list left = resolve_terms(resolver, node_child(chain, 0));
    for (size_t sign = 1; sign < chain->children.count; sign += 2) {
        formula_list right = resolve_terms(resolver, node_child(chain, sign + 1));
        VEC_EACH (a, &left)
            VEC_EACH (b, &right)
                VEC_PUSH(arena, inequalities, inequality_of(*a, node_child(chain, sign)->text, *b));
        left = right;
    }
}

static bool reads_method(const struct formula *formula, size_t method) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return formula->path.method == method;
    return reads_method(formula->left, method) || reads_method(formula->right, method);
}

static bool is_false_of_constants(const struct inequality *claim) {
    if (claim->left->operation != FORMULA_NUMBER || claim->right->operation != FORMULA_NUMBER)
        return false;
    return claim->comparator != IS_UNEQUAL && claim->left->number > claim->right->number;
}

static void resolve_relation(struct resolver *resolver, const struct node *line) {
    const struct builder *builder = resolver->builder;
    bool has_conditions = line->kind == NODE_CONDITIONAL;
    inequality_list claims = {0};
    inequality_list conditions = {0};
    add_inequalities(resolver, has_conditions ? node_child(line, 0) : line, &claims);
    for (size_t i = 1; has_conditions && i < line->children.count; i++)
        add_inequalities(resolver, node_child(line, i), &conditions);
    if (resolver->fault.cause || (has_conditions && !conditions.count))
        return;

    VEC_EACH (claim, &claims) {
        struct relation relation = {.claim = *claim,
                                    .conditions = {conditions.items, conditions.count, conditions.count}};
        const char *fault = is_false_of_constants(claim) ? "this can never be true" : NULL;
        if (reads_method(claim->left, builder->method) || reads_method(claim->right, builder->method))
            fault = build_relation(builder, relation);
        if (fault)
            resolver_fail(resolver, line, "%s", fault);
    }
}

/* Naming the parts also says how many there are. */
static void resolve_parts(struct resolver *resolver, const struct node *line) {
    struct arena *arena = resolver->builder->arena;
    const struct node *whole = node_child(node_child(line, 0), 0);
    const struct node *count = node_number(arena, (long double)names_of_parts(line)->children.count);
    struct path path;
    if (resolve_path(resolver, whole, &path) && type_has_items(path.type))
        resolve_relation(resolver, node_compare(arena, node_length(arena, whole), "==", count));
    else
        resolver_fail(resolver, line, "only an array, or each item of one, has parts to name");
}

static bool resolve_whole_sequence(struct resolver *resolver, const struct node *terms, struct path *path) {
    return terms->children.count == 1 && resolve_path(resolver, node_child(terms, 0), path) && !path->depth &&
           type_has_items(path->type);
}

/* Returns false unless the line is `s != t`, of two strings or two arrays. */
static bool resolve_difference(struct resolver resolver, const struct node *line) {
    struct rule rule = {.kind = build_kind("not in <input>")};
    if (line->kind != NODE_CHAIN || line->children.count != 3 || !node_is(node_child(line, 1), NODE_SIGN, "!="))
        return false;
    if (!resolve_whole_sequence(&resolver, node_child(line, 0), &rule.other) ||
        !resolve_whole_sequence(&resolver, node_child(line, 2), &rule.path) ||
        !type_equal(rule.path.type, rule.other.type))
        return false;

    rule.text = node_print(node_child(line, 0), resolver.builder->arena);
    if (!resolver.is_foreign && rule.path.method == resolver.builder->method)
        build_rule(resolver.builder, rule);
    return true;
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

static struct line_fault resolve_call_rule(const struct builder *builder, const struct node *phrase,
                                           enum call_rule_kind kind) {
    const struct interface *interface = builder->constraints->interface;
    const struct node *subjects = node_child(phrase, 0);
    struct call_rule rule = {.kind = kind, .line = builder->line};
    if (kind == CALLS_NEED || kind == CALLS_UNDO) {
        rule.methods = resolve_methods(interface, subjects);
        rule.others = resolve_methods(interface, node_child(phrase, 1));
        if (!rule.methods || !rule.others)
            return (struct line_fault){.cause = "this needs the names of a class's methods"};
    } else {
        rule.methods = subjects->children.count == 1 ? resolve_trend(interface, node_child(subjects, 0), &rule) : 0;
        if (!rule.methods)
            return (struct line_fault){.cause = "this needs one argument of a class's methods"};
    }

    VEC_PUSH(builder->arena, &builder->constraints->call_rules, rule);
    return (struct line_fault){0};
}

/* Adds what the line says of the builder's method. Returns whether it says anything. */
static bool resolve_for_method(struct resolver *resolver, const struct node *line) {
    struct method_model *model = &resolver->builder->constraints->methods[resolver->builder->method];
    size_t relations = model->relations.count;
    size_t rules = model->rules.count;
    if (names_of_parts(line))
        resolve_parts(resolver, line);
    else if (line->kind == NODE_PHRASE && !is_parity(line))
        resolve_phrase(resolver, line);
    else if (!resolve_difference(*resolver, line))
        resolve_relation(resolver, line);

    if (resolver->fault.cause) {
        model->relations.count = relations;
        model->rules.count = rules;
    }
    return model->relations.count > relations || model->rules.count > rules;
}

/* Methods may use one name for inputs of different types, so a line need only make sense for one of them. */
static struct line_fault resolve_line(struct builder *builder, struct names *names, const struct node *line) {
    for (size_t kind = 0; kind < COUNT_OF(call_phrases); kind++)
        if (node_is(line, NODE_PHRASE, call_phrases[kind]))
            return resolve_call_rule(builder, line, (enum call_rule_kind)kind);

    struct line_fault fault = {.cause = "this says nothing about the inputs of any one call"};
    bool says_something = false;
    for (builder->method = 0; builder->method < builder->constraints->interface->methods.count; builder->method++) {
        struct resolver resolver = {.builder = builder, .names = names};
        says_something |= resolve_for_method(&resolver, line);
        if (resolver.fault.cause)
            fault = resolver.fault;
    }
    return says_something ? (struct line_fault){0} : fault;
}

bool lines_resolve(struct builder *builder, const node_list *lines, struct line_fault *faults) {
    struct names names = names_find(lines, builder->constraints->interface, builder->arena);
    bool is_understood = true;
    for (builder->line = 0; builder->line < lines->count; builder->line++) {
        if (lines->items[builder->line])
            faults[builder->line] = resolve_line(builder, &names, lines->items[builder->line]);
        is_understood &= !faults[builder->line].cause;
    }
    return is_understood;
}

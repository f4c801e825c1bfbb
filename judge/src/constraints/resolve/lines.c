#include "constraints/resolve/lines.h"

#include "base/text.h"
#include "constraints/resolve/call_lines.h"
#include "constraints/resolve/claims.h"
#include "constraints/resolve/phrases.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/printer.h"

string_list lines_list_phrases(struct arena *arena) {
    string_list phrases = {0};
    claims_list_phrases(&phrases, arena);
    call_lines_list_phrases(&phrases, arena);
    for (size_t i = 0; build_kind_at(i); i++)
        VEC_PUSH(arena, &phrases, build_kind_at(i)->phrase);
    return phrases;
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

/* Whether a message about the first inequality of a clause would leave out part of what the line says. */
static bool needs_quoting(const struct node *line) {
    if (line->kind == NODE_CONDITIONAL)
        line = node_child(line, 0);
    return line->kind != NODE_CHAIN && !node_is(line, NODE_PHRASE, "is even") && !node_is(line, NODE_PHRASE, "is odd");
}

/* A clause's first inequality must be true if the others are not. */
static const char *add_clause(const struct builder *builder, const disjunction *alternatives, const char *text) {
    struct relation relation = {.claim = alternatives->items[0], .text = text};
    bool is_of_method = false;
    VEC_EACH (inequality, alternatives) {
        is_of_method |= reads_method(inequality->left, builder->method);
        is_of_method |= reads_method(inequality->right, builder->method);
        if (inequality != alternatives->items)
            VEC_PUSH(builder->arena, &relation.conditions, inequality_deny(*inequality));
    }

    if (is_of_method)
        return build_relation(builder, relation);
    return is_false_of_constants(&relation.claim) ? "this can never be true" : NULL;
}

static void resolve_relation(struct resolver *resolver, const struct node *line) {
    const struct builder *builder = resolver->builder;
    disjunction_list clauses = resolve_claim(resolver, line);
    if (resolver->fault.cause)
        return;

    const char *text = needs_quoting(line) ? node_print(line, builder->arena) : NULL;
    VEC_EACH (alternatives, &clauses) {
        const char *fault = add_clause(builder, alternatives, text);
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

/* A set is a rule where it speaks of an input's own values, and not of a length or a formula. */
static bool is_rule(struct resolver resolver, const struct node *line) {
    if (line->kind != NODE_PHRASE || claims_is_property(line))
        return false;

    struct path path;
    const struct node *subject = node_child(node_child(line, 0), 0);
    return !node_is(line, NODE_PHRASE, "in <set>") || resolve_path(&resolver, subject, &path);
}

/* Adds what the line says of the builder's method. Returns whether it says anything. */
static bool resolve_for_method(struct resolver *resolver, const struct node *line) {
    struct method_model *model = &resolver->builder->constraints->methods[resolver->builder->method];
    size_t relations = model->relations.count;
    size_t rules = model->rules.count;
    if (names_of_parts(line))
        resolve_parts(resolver, line);
    else if (is_rule(*resolver, line))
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
    struct line_fault fault = {.cause = "this says nothing about the inputs of any one call"};
    if (call_lines_resolve(builder, line, &fault))
        return fault;

    bool says_something = false;
    for (builder->method = 0; builder->method < builder->constraints->interface->methods.count; builder->method++) {
        struct resolver resolver = {.builder = builder, .names = names, .resolve_test = resolve_claim};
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

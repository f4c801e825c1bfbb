#include "constraints/resolve/formulas.h"

#include "base/text.h"
#include "constraints/model/functions.h"
#include "constraints/rules/items.h"
#include "constraints/syntax/printer.h"

enum { ALIAS_DEPTH_MAX = 16, POSITION_MAX = 1 << 27 };

static const struct interface *interface_of(const struct resolver *resolver) {
    return resolver->builder->constraints->interface;
}

static const char *print(const struct resolver *resolver, const struct node *node) {
    return node_print(node, resolver->builder->arena);
}

bool resolver_fail(struct resolver *resolver, const struct node *at, const char *format, ...) {
    if (resolver->fault.cause)
        return false;

    va_list arguments;
    va_start(arguments, format);
    resolver->fault.cause = arena_vprintf(resolver->builder->arena, format, arguments);
    va_end(arguments);
    resolver->fault.place = resolver->alias_use ? resolver->alias_use->place : at->place;
    return false;
}

static struct formula *failed(struct resolver *resolver, const struct node *at, const char *cause) {
    resolver_fail(resolver, at, "%s", cause);
    return build_number(resolver->builder, 0);
}

/* NULL if the name is no alias. Otherwise call leave_alias, after resolving what it returns. */
static const struct node *enter_alias(struct resolver *resolver, const struct node *name) {
    const struct node *meaning = names_alias(resolver->names, name->text);
    if (!meaning || resolver->fault.cause)
        return NULL;
    if (resolver->depth == ALIAS_DEPTH_MAX) {
        resolver_fail(resolver, name, "a name is defined by itself");
        return NULL;
    }

    if (!resolver->depth++)
        resolver->alias_use = name;
    return meaning;
}

static void leave_alias(struct resolver *resolver) {
    if (!--resolver->depth)
        resolver->alias_use = NULL;
}

/* The first few numbers are those of path_with_each. */
static int index_named(struct resolver *resolver, const struct node *name) {
    string_list *indexes = &resolver->names->indexes;
    size_t known = 0;
    while (known < indexes->count && !text_equal(indexes->items[known], name->text))
        known++;
    if (PATH_DEPTH_MAX + known >= INDEXES_MAX)
        return resolver_fail(resolver, name, "there are too many names of indexes; use i and j again");

    if (known == indexes->count)
        VEC_PUSH(resolver->builder->arena, indexes, name->text);
    return PATH_DEPTH_MAX + (int)known;
}

static bool is_position(long double number) {
    return number == floorl(number) && fabsl(number) < POSITION_MAX;
}

static bool has_indexes(const struct formula *formula) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return path_indexes(&formula->path);
    return formula->operation == FORMULA_INDEX || has_indexes(formula->left) || has_indexes(formula->right);
}

/* A name that is no input and no alias is an index. It may have numbers added to it. */
static struct path_step resolve_step(struct resolver *resolver, const struct node *node) {
    const struct node *first = node;
    long double offset = 0;
    for (; first->kind == NODE_OPERATION && text_has("+-", *first->text); first = node_child(first, 0)) {
        long double term = node_constant(node_child(first, 1));
        offset += *first->text == '+' ? term : -term;
    }

    if (first->kind == NODE_NAME && !names_knows(resolver->names, first->text)) {
        if (is_position(offset))
            return (struct path_step){.kind = STEP_EACH, .index = index_named(resolver, first), .offset = (long)offset};
        resolver_fail(resolver, node, "an index may only have a number added to it");
    }

    const struct formula *position = resolve_formula(resolver, node);
    if (position->operation == FORMULA_NUMBER && is_position(position->number) && position->number >= 0)
        return (struct path_step){.kind = STEP_FIXED, .offset = (long)position->number};
    if (position->operation == FORMULA_NUMBER || has_indexes(position))
        resolver_fail(resolver, node, "a position is an index, a number from 0, or a formula without indexes");
    return (struct path_step){.kind = STEP_COMPUTED, .position = position};
}

static bool take_input(struct resolver *resolver, size_t method, const char *name, struct path *path) {
    int input = method_find_input(&interface_of(resolver)->methods.items[method], name);
    if (input < 0)
        return false;

    *path = build_input_path(resolver->builder, method, input);
    resolver->is_foreign |= method != 0 && method != resolver->builder->method;
    return true;
}

/* The method's own input comes before the constructor's. Another method's is read too, to get through the line. */
static bool resolve_name(struct resolver *resolver, const struct node *name, struct path *path) {
    const struct interface *interface = interface_of(resolver);
    if (take_input(resolver, resolver->builder->method, name->text, path) || take_input(resolver, 0, name->text, path))
        return true;
    if (interface->is_class && text_equal(name->text, "calls")) {
        *path = build_input_path(resolver->builder, 0, INPUT_CALLS);
        return true;
    }
    for (size_t method = 1; method < interface->methods.count; method++)
        if (take_input(resolver, method, name->text, path))
            return true;

    const struct node *meaning = enter_alias(resolver, name);
    if (!meaning)
        return false;
    bool is_path = resolve_path(resolver, meaning, path);
    leave_alias(resolver);
    return is_path;
}

/* As in `put.key`. */
static bool resolve_qualified(struct resolver *resolver, const struct node *member, struct path *path) {
    const struct interface *interface = interface_of(resolver);
    const struct node *owner = node_child(member, 0);
    const struct method *method =
        interface->is_class && owner->kind == NODE_NAME ? interface_find(interface, owner->text) : NULL;
    return method && take_input(resolver, (size_t)(method - interface->methods.items), member->text, path);
}

bool resolve_path(struct resolver *resolver, const struct node *node, struct path *path) {
    if (node->kind == NODE_NAME)
        return resolve_name(resolver, node, path);
    if (node->kind == NODE_MEMBER)
        return resolve_qualified(resolver, node, path);
    if (node->kind != NODE_ITEM || !resolve_path(resolver, node_child(node, 0), path))
        return false;

    const struct node *position = node_child(node, 1);
    if (!type_has_items(path->type) || path->depth == PATH_DEPTH_MAX)
        resolver_fail(resolver, position, "`%s` has no items", print(resolver, node_child(node, 0)));
    else if (position->kind == NODE_EACH)
        *path = path_with_each(*path);
    else
        *path = path_with(*path, resolve_step(resolver, position));
    return true;
}

static struct formula *refuse_unknown(struct resolver *resolver, const struct node *node) {
    const char *name = node_root(node);
    if (name && !names_knows(resolver->names, name))
        resolver_fail(resolver, node, "there is no input `%s`", name);
    return failed(resolver, node, "this is no input");
}

static struct formula *resolve_length(struct resolver *resolver, const struct node *holder) {
    struct path path;
    if (!resolve_path(resolver, holder, &path))
        return refuse_unknown(resolver, holder);
    if (!type_has_items(path.type))
        return failed(resolver, holder, "a number has no length");
    return build_read(resolver->builder, path, MEASURE_LENGTH);
}

/* Finds what `sum`, `min` or `max` gathers. A path to a sequence stands for all the numbers in it. */
static bool resolve_gathered(struct resolver *resolver, const struct node *node, struct path *path,
                             enum measure *measure) {
    *measure = node_is(node, NODE_MEMBER, "length") ? MEASURE_LENGTH : MEASURE_VALUE;
    if (!resolve_path(resolver, *measure == MEASURE_LENGTH ? node_child(node, 0) : node, path))
        return false;

    while (*measure == MEASURE_VALUE && type_has_items(path->type))
        *path = path_with_each(*path);
    return path_indexes(path) && (*measure == MEASURE_VALUE || type_has_items(path->type));
}

static struct formula *resolve_gathering(struct resolver *resolver, const struct node *call, enum measure gathering) {
    struct path path;
    enum measure measure;
    if (call->children.count != 1 || !resolve_gathered(resolver, node_child(call, 0), &path, &measure))
        return failed(resolver, call, "this needs many numbers, as in nums or words[i].length");
    return build_gathering(resolver->builder, gathering, build_read(resolver->builder, path, measure));
}

static struct formula *resolve_extreme(struct resolver *resolver, const struct node *call) {
    bool is_least = text_equal(call->text, "min");
    if (call->children.count == 1 && node_root(node_child(call, 0)))
        return resolve_gathering(resolver, call, is_least ? MEASURE_LEAST : MEASURE_MOST);

    struct formula *extreme = resolve_formula(resolver, node_child(call, 0));
    for (size_t i = 1; i < call->children.count; i++)
        extreme = build_operation(resolver->builder, is_least ? FORMULA_MIN : FORMULA_MAX, extreme,
                                  resolve_formula(resolver, node_child(call, i)));
    return extreme;
}

uint64_t resolve_methods(const struct interface *interface, const struct node *names) {
    uint64_t methods = 0;
    VEC_EACH (name, &names->children) {
        const struct method *method =
            interface->is_class && (*name)->kind == NODE_NAME ? interface_find(interface, (*name)->text) : NULL;
        if (!method || method->makes_object)
            return 0;
        methods |= method_bit((size_t)(method - interface->methods.items));
    }
    return methods;
}

static struct formula *resolve_variety(struct resolver *resolver, const struct node *call, enum measure variety) {
    struct path path;
    enum measure measure;
    if (call->children.count != 1 || !resolve_gathered(resolver, node_child(call, 0), &path, &measure) ||
        measure != MEASURE_VALUE || !type_is_countable(path.type))
        return failed(resolver, call, "this needs many whole numbers or characters, as in nums or edges[i][0]");
    return build_gathering(resolver->builder, variety, build_read(resolver->builder, path, measure));
}

static struct formula *resolve_depth(struct resolver *resolver, const struct node *call) {
    struct path path;
    if (call->children.count != 1 || !resolve_path(resolver, node_child(call, 0), &path) || path.depth ||
        !type_is_tree(path.type))
        return failed(resolver, call, "this needs an input that is a tree");
    return build_gathering(resolver->builder, MEASURE_DEPTH, build_read(resolver->builder, path, MEASURE_LENGTH));
}

static struct formula *resolve_item_count(struct resolver *resolver, const struct node *call) {
    const struct builder *builder = resolver->builder;
    bool was_foreign = resolver->is_foreign;
    struct item_test *test = ARENA_NEW(builder->arena, struct item_test, 1);
    test->text = print(resolver, call);
    test->clauses = resolver->resolve_test(resolver, node_child(call, 0));
    resolver->is_foreign = was_foreign || !test->clauses.count;
    if (resolver->fault.cause || !test->clauses.count)
        return build_number(builder, 0);

    struct formula *count = build_item_count(builder, test);
    return count ? count : failed(resolver, call, "this needs a test of each item, as in count(grid[i][j] == 1)");
}

static struct formula *resolve_call_count(struct resolver *resolver, const struct node *call, enum measure measure) {
    uint64_t methods = resolve_methods(interface_of(resolver), call);
    if (!methods)
        return failed(resolver, call, "this needs the name of a method");

    /* Nothing has been called by the time of the constructor. */
    resolver->is_foreign |= measure == MEASURE_CALLS_SO_FAR && resolver->builder->method == 0;
    return build_call_count(resolver->builder, measure, methods);
}

static struct formula *resolve_function(struct resolver *resolver, const struct node *call,
                                        const struct math_function *function) {
    struct formula *left = resolve_formula(resolver, node_child(call, 0));
    struct formula *right = function->arity > 1 ? resolve_formula(resolver, node_child(call, 1)) : NULL;
    if (function->is_property && !left->is_whole)
        return failed(resolver, call, "this needs a whole number");

    struct formula *result = build_function(resolver->builder, function, left, right);
    return isfinite(result->number) ? result : failed(resolver, call, "this is no number that can be worked out");
}

static bool is_claim(const struct node *node) {
    return node->kind == NODE_CHAIN || node->kind == NODE_PHRASE || node->kind == NODE_BOTH ||
           node->kind == NODE_EITHER;
}

static struct formula *resolve_call(struct resolver *resolver, const struct node *call) {
    static const struct {
        const char *name;
        enum operation operation;
    } of_one_number[] = {{"abs", FORMULA_ABS}, {"floor", FORMULA_FLOOR}, {"ceil", FORMULA_CEIL}};

    if (text_equal(call->text, "min") || text_equal(call->text, "max"))
        return resolve_extreme(resolver, call);
    if (text_equal(call->text, "sum"))
        return resolve_gathering(resolver, call, MEASURE_SUM);
    if (text_equal(call->text, "frequency"))
        return resolve_variety(resolver, call, MEASURE_FREQUENCY);
    if (text_equal(call->text, "distinct"))
        return resolve_variety(resolver, call, MEASURE_DISTINCT);
    if (text_equal(call->text, "depth"))
        return resolve_depth(resolver, call);
    if (text_equal(call->text, "count") && is_claim(node_child(call, 0)))
        return resolve_item_count(resolver, call);
    if (text_equal(call->text, "count"))
        return resolve_call_count(resolver, call, MEASURE_CALLS);
    if (text_equal(call->text, "sofar"))
        return resolve_call_count(resolver, call, MEASURE_CALLS_SO_FAR);

    const struct math_function *function = function_find(call->text);
    if (function && function->arity == call->children.count)
        return resolve_function(resolver, call, function);

    bool has_one_argument = call->children.count == 1;
    if (has_one_argument && text_equal(call->text, "len"))
        return resolve_length(resolver, node_child(call, 0));
    for (size_t i = 0; has_one_argument && i < COUNT_OF(of_one_number); i++)
        if (text_equal(call->text, of_one_number[i].name))
            return build_operation(resolver->builder, of_one_number[i].operation,
                                   resolve_formula(resolver, node_child(call, 0)), NULL);

    resolver_fail(resolver, call, "there is no function `%s` of that many numbers", call->text);
    return build_number(resolver->builder, 0);
}

static struct formula *resolve_operation(struct resolver *resolver, const struct node *node) {
    static const enum operation operations[] = {
        ['+'] = FORMULA_ADD,    ['-'] = FORMULA_SUBTRACT,  ['*'] = FORMULA_MULTIPLY,
        ['/'] = FORMULA_DIVIDE, ['%'] = FORMULA_REMAINDER, ['^'] = FORMULA_POWER,
    };
    struct formula *left = resolve_formula(resolver, node_child(node, 0));
    struct formula *right = resolve_formula(resolver, node_child(node, 1));
    return build_operation(resolver->builder, operations[(size_t)*node->text], left, right);
}

/* An input, an item of one, a length, an alias or an index. */
static struct formula *resolve_reading(struct resolver *resolver, const struct node *node) {
    struct path path;
    if (resolve_path(resolver, node, &path)) {
        if (!type_has_items(path.type))
            return build_read(resolver->builder, path, MEASURE_VALUE);
        const char *text = print(resolver, node);
        resolver_fail(resolver, node, "`%s` is not a number; write %s.length, or %s[i]", text, text, text);
    }
    if (node_is(node, NODE_MEMBER, "length"))
        return resolve_length(resolver, node_child(node, 0));
    if (node->kind != NODE_NAME)
        return refuse_unknown(resolver, node);
    if (text_equal(node->text, "true") || text_equal(node->text, "false"))
        return build_number(resolver->builder, text_equal(node->text, "true"));

    const struct node *meaning = enter_alias(resolver, node);
    if (meaning) {
        struct formula *formula = resolve_formula(resolver, meaning);
        leave_alias(resolver);
        return formula;
    }
    if (text_in(node->text, resolver->names->indexes.items, resolver->names->indexes.count))
        return build_index(resolver->builder, index_named(resolver, node));
    return refuse_unknown(resolver, node);
}

struct formula *resolve_formula(struct resolver *resolver, const struct node *node) {
    const struct builder *builder = resolver->builder;
    switch (node->kind) {
    case NODE_NUMBER:
    case NODE_CHARACTER:
        return build_number(builder, node->number);
    case NODE_GROUP:
        return resolve_formula(resolver, node_child(node, 0));
    case NODE_NEGATIVE:
        return build_operation(builder, FORMULA_SUBTRACT, build_number(builder, 0),
                               resolve_formula(resolver, node_child(node, 0)));
    case NODE_OPERATION:
        return resolve_operation(resolver, node);
    case NODE_CALL:
    case NODE_FACTORIAL:
        return resolve_call(resolver, node);
    case NODE_NAME:
    case NODE_ITEM:
    case NODE_MEMBER:
        return resolve_reading(resolver, node);
    default:
        return failed(resolver, node, "a number or a name is missing");
    }
}

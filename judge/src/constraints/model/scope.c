#include "constraints/model/scope.h"

#include "constraints/model/call_rules.h"
#include "constraints/model/functions.h"
#include "value/tree.h"

struct scope scope_for(const struct constraints *constraints, size_t method, struct value *inputs,
                       struct value *constructor_inputs) {
    struct scope scope = {
        .constraints = constraints, .method = method, .inputs = inputs, .constructor_inputs = constructor_inputs};
    scope_unbind(&scope);
    return scope;
}

struct scope scope_for_call(const struct constraints *constraints, const struct call *call) {
    const struct interface *interface = constraints->interface;
    size_t method = (size_t)(call->method - interface->methods.items);
    struct scope scope = scope_for(constraints, method, call->arguments->items, call->arguments->items);
    if (interface->is_class) {
        const struct value *names = calls_names(call->input);
        scope.constructor_inputs = calls_arguments(call->input)->items->items;
        scope.calls = value_array(names->items + 1, names->count - 1U);
    }
    return scope;
}

void scope_forget(struct scope *scope) {
    scope->remembered_count = 0;
}

void scope_unbind(struct scope *scope) {
    for (int i = 0; i < INDEXES_MAX; i++)
        scope->indexes[i] = UNBOUND;
}

bool scope_compare(long double left, enum comparator comparator, long double right) {
    switch (comparator) {
    case IS_LESS:
        return left < right;
    case IS_AT_MOST:
        return left <= right;
    case IS_EQUAL:
        return left == right;
    default:
        return left != right;
    }
}

long double scope_number(const struct value *value) {
    switch (value->kind) {
    case VALUE_INT:
        return (long double)value->integer;
    case VALUE_BOOL:
        return value->boolean;
    case VALUE_STRING:
        return (unsigned char)*value->string;
    case VALUE_LARGE:
    case VALUE_REAL:
        return value_number(value);
    default:
        return NAN;
    }
}

size_t scope_length(const struct value *value, struct type type) {
    size_t length = value->count;
    for (size_t i = 0; type_is_tree(type) && i < value->count; i++)
        length -= value->items[i].kind == VALUE_NULL;
    return length;
}

static struct value *root_of(struct scope *scope, const struct path *path) {
    if (path->input == INPUT_CALLS)
        return &scope->calls;
    return &(path->method == scope->method ? scope->inputs : scope->constructor_inputs)[path->input];
}

/* Negative if the step leads nowhere. */
static long position_of(struct scope *scope, const struct path_step *step) {
    if (step->kind == STEP_FIXED)
        return step->offset;
    if (step->kind == STEP_EACH)
        return scope->indexes[step->index] == UNBOUND ? -1 : scope->indexes[step->index] + step->offset;

    long double position = scope_evaluate(scope, step->position);
    return position >= 0 && position <= VALUE_COUNT_MAX ? (long)position : -1;
}

static struct value *item_of(struct value *value, long position, struct value *character) {
    if (position < 0 || position >= (long)value->count)
        return NULL;
    if (value->kind == VALUE_ARRAY)
        return &value->items[position];

    *character = value_int((unsigned char)value->string[position]);
    character->offset = value->offset;
    return character;
}

struct value *scope_follow(struct scope *scope, const struct path *path, int depth, struct value *character) {
    struct value *value = root_of(scope, path);
    for (int i = 0; i < depth && value && value->kind != VALUE_NULL; i++)
        value = item_of(value, position_of(scope, &path->steps[i]), character);
    return value;
}

bool scope_reaches(struct scope *scope, const struct path *path, const struct place *place) {
    for (int i = 0; i < place->depth; i++)
        if (path->steps[i].kind != STEP_EACH && position_of(scope, &path->steps[i]) != (long)place->indexes[i])
            return false;
    return true;
}

bool scope_bind(struct scope *scope, const struct path *path, const struct place *place) {
    for (int i = 0; i < place->depth; i++) {
        const struct path_step *step = &path->steps[i];
        long position = (long)place->indexes[i];
        if (step->kind == STEP_EACH && scope->indexes[step->index] == UNBOUND && position >= step->offset)
            scope->indexes[step->index] = position - step->offset;
        else if (position_of(scope, step) != position)
            return false;
    }
    return true;
}

struct walk {
    struct scope *scope;
    const struct path *path;
    scope_visitor *visitor;
    void *context;
    struct place start;
};

static bool walk_from(const struct walk *walk, struct value *value, struct place *place) {
    int depth = place->depth;
    if (!value || value->kind == VALUE_NULL)
        return true;
    if (depth == walk->path->depth)
        return walk->visitor(walk->context, value, place);

    const struct path_step *step = &walk->path->steps[depth];
    long first = step->kind == STEP_EACH ? 0 : position_of(walk->scope, step);
    long end = step->kind == STEP_EACH ? (long)value->count : first + 1;
    if (depth < walk->start.depth) {
        long pinned = (long)walk->start.indexes[depth];
        if (pinned < first || pinned >= end)
            return true;
        first = pinned;
        end = pinned + 1;
    }

    for (long i = first; i < end; i++) {
        struct value character;
        place->depth = depth + 1;
        place->indexes[depth] = (size_t)i;
        if (!walk_from(walk, item_of(value, i, &character), place))
            return false;
    }
    return true;
}

bool scope_visit(struct scope *scope, const struct path *path, struct place start, scope_visitor *visitor,
                 void *context) {
    struct walk walk = {.scope = scope, .path = path, .visitor = visitor, .context = context, .start = start};
    struct place place = {.input = path->input};
    return walk_from(&walk, root_of(scope, path), &place);
}

static long double measure_value(const struct value *value, const struct quantity *quantity) {
    if (!value || value->kind == VALUE_NULL)
        return NAN;
    if (quantity->measure == MEASURE_VALUE)
        return scope_number(value);
    return (long double)scope_length(value, quantity->path.type);
}

struct gathering {
    const struct quantity *part;
    long double sum;
    struct range span;
};

static bool gather(void *context, struct value *value, const struct place *place) {
    struct gathering *gathering = context;
    long double number = measure_value(value, gathering->part);
    (void)place;
    gathering->sum += number;
    gathering->span = range_join(gathering->span, range_point(number));
    return true;
}

bool scope_is_true(struct scope *scope, const struct inequality *inequality) {
    long double left = scope_evaluate(scope, inequality->left);
    long double right = scope_evaluate(scope, inequality->right);
    return !isnan(left) && !isnan(right) && scope_compare(left, inequality->comparator, right);
}

static bool is_clause_true(struct scope *scope, const disjunction *alternatives) {
    VEC_EACH (inequality, alternatives)
        if (scope_is_true(scope, inequality))
            return true;
    return false;
}

bool scope_counts(struct scope *scope, const struct quantity *count, const struct place *place) {
    scope_unbind(scope);
    if (!scope_bind(scope, &count->path, place))
        return false;
    VEC_EACH (alternatives, &count->test->clauses)
        if (!is_clause_true(scope, alternatives))
            return false;
    return true;
}

struct counting {
    struct scope scope; /* a copy, since the formula that asks for the count may have indexes of its own */
    const struct quantity *quantity;
    size_t count;
};

static bool count_item(void *context, struct value *value, const struct place *place) {
    struct counting *counting = context;
    (void)value;
    counting->count += scope_counts(&counting->scope, counting->quantity, place);
    return true;
}

static long double count_items(const struct scope *scope, const struct quantity *quantity) {
    struct counting counting = {.scope = *scope, .quantity = quantity};
    scope_visit(&counting.scope, &quantity->path, (struct place){0}, count_item, &counting);
    return (long double)counting.count;
}

struct collection {
    value_list values;
    struct arena arena;
};

static bool collect(void *context, struct value *value, const struct place *place) {
    struct collection *collection = context;
    (void)place;
    VEC_PUSH(&collection->arena, &collection->values, *value);
    return true;
}

static long double measure_variety(struct scope *scope, const struct quantity *quantity) {
    struct collection collection = {0};
    scope_visit(scope, &quantity->path, (struct place){0}, collect, &collection);
    struct value *values = collection.values.items;
    if (values)
        value_sort(values, collection.values.count);

    size_t distinct = 0;
    size_t frequency = 0;
    for (size_t i = 0, run = 0; i < collection.values.count; i++) {
        run = i && value_equal(&values[i - 1], &values[i]) ? run + 1 : 1;
        distinct += run == 1;
        if (run > frequency)
            frequency = run;
    }
    arena_release(&collection.arena);
    return (long double)(quantity->measure == MEASURE_DISTINCT ? distinct : frequency);
}

static long double measure_depth(const struct value *level_order) {
    struct arena arena = {0};
    tree nodes = tree_from_value(level_order, &arena);
    size_t depth = tree_depth(&nodes, &arena);
    arena_release(&arena);
    return (long double)depth;
}

static long double count_calls(const struct scope *scope, uint64_t methods) {
    const struct interface *interface = scope->constraints->interface;
    if (scope->calls.kind == VALUE_NULL)
        return NAN;

    size_t count = 0;
    for (size_t i = 0; i < scope->calls.count; i++) {
        const struct method *method = interface_find(interface, scope->calls.items[i].string);
        count += (method_bit((size_t)(method - interface->methods.items)) & methods) != 0;
    }
    return (long double)count;
}

static long double read_by_walking(struct scope *scope, const struct quantity *quantity) {
    if (quantity->measure == MEASURE_CALLS)
        return count_calls(scope, quantity->methods);
    if (quantity->measure == MEASURE_CALLS_SO_FAR)
        return scope->history ? (long double)call_history_count(scope->history, quantity->methods, scope->method) : NAN;
    if (quantity->measure == MEASURE_LENGTH || root_of(scope, &quantity->path)->kind == VALUE_NULL)
        return measure_value(root_of(scope, &quantity->path), quantity);
    if (quantity->measure == MEASURE_COUNT)
        return count_items(scope, quantity);
    if (quantity->measure == MEASURE_FREQUENCY || quantity->measure == MEASURE_DISTINCT)
        return measure_variety(scope, quantity);
    if (quantity->measure == MEASURE_DEPTH)
        return measure_depth(root_of(scope, &quantity->path));

    struct gathering gathering = {.part = &scope->constraints->quantities.items[quantity->gathered],
                                  .span = RANGE_EMPTY};
    scope_visit(scope, &quantity->path, (struct place){0}, gather, &gathering);
    if (quantity->measure == MEASURE_SUM)
        return gathering.sum;
    if (range_is_empty(gathering.span))
        return NAN;
    return quantity->measure == MEASURE_LEAST ? gathering.span.least : gathering.span.most;
}

static long double read_quantity(struct scope *scope, const struct formula *read) {
    const struct quantity *quantity = &scope->constraints->quantities.items[read->quantity];
    bool counts_nodes = quantity->measure == MEASURE_LENGTH && !read->path.depth && type_is_tree(read->path.type);
    if (quantity->measure <= MEASURE_LENGTH && !counts_nodes) {
        struct value character;
        return measure_value(scope_follow(scope, &read->path, read->path.depth, &character), quantity);
    }

    for (size_t i = 0; i < scope->remembered_count; i++)
        if (scope->remembered[i].quantity == read->quantity)
            return scope->remembered[i].number;

    long double number = read_by_walking(scope, quantity);
    if (scope->remembered_count == COUNT_OF(scope->remembered))
        scope_forget(scope);
    scope->remembered[scope->remembered_count].quantity = read->quantity;
    scope->remembered[scope->remembered_count++].number = number;
    return number;
}

static long double operate(enum operation operation, long double left, long double right) {
    switch (operation) {
    case FORMULA_ADD:
        return left + right;
    case FORMULA_SUBTRACT:
        return left - right;
    case FORMULA_MULTIPLY:
        return left * right;
    case FORMULA_DIVIDE:
        return left / right;
    case FORMULA_REMAINDER:
        return left - right * number_floor(left / right);
    case FORMULA_POWER:
        return powl(left, right);
    case FORMULA_MIN:
        return number_min(left, right);
    case FORMULA_MAX:
        return number_max(left, right);
    case FORMULA_ABS:
        return fabsl(left);
    case FORMULA_FLOOR:
        return number_floor(left);
    default:
        return number_ceil(left);
    }
}

long double scope_evaluate(struct scope *scope, const struct formula *formula) {
    if (formula->operation == FORMULA_NUMBER)
        return formula->number;
    if (formula->operation == FORMULA_READ)
        return read_quantity(scope, formula);
    if (formula->operation == FORMULA_INDEX)
        return scope->indexes[formula->index] == UNBOUND ? NAN : (long double)scope->indexes[formula->index];

    long double left = scope_evaluate(scope, formula->left);
    long double right = formula->right ? scope_evaluate(scope, formula->right) : 0;
    if (isnan(left) || isnan(right))
        return NAN;
    return formula->function ? formula->function->apply(left, right) : operate(formula->operation, left, right);
}

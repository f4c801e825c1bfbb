#include "constraints/model/finish.h"

#include "constraints/model/functions.h"
#include "constraints/model/solver.h"
#include "constraints/rules/items.h"

#include <stdlib.h>

static struct quantity *quantity_at(const struct builder *builder, size_t id) {
    return &builder->constraints->quantities.items[id];
}

/* Every input has a quantity for each of its levels, whether or not anything is said of it. */
static void add_all_levels(const struct builder *builder, struct path path) {
    build_quantity(builder, path, type_has_items(path.type) ? MEASURE_LENGTH : MEASURE_VALUE);
    if (type_has_items(path.type))
        add_all_levels(builder, path_with_each(path));
}

static bool is_row_length(const struct builder *builder, const struct formula *formula) {
    return formula->operation == FORMULA_READ && quantity_at(builder, formula->quantity)->measure == MEASURE_LENGTH &&
           formula->path.depth == 1 && formula->path.steps->kind == STEP_EACH && !formula->path.steps->offset;
}

static bool is_same_for_all_rows(const struct builder *builder, const struct formula *formula,
                                 const struct path *full_path) {
    return !full_path || (is_row_length(builder, formula) && quantity_at(builder, formula->quantity)->is_single);
}

/* Where all rows have one length, that is a single quantity, and `grid[0].length` is another name for it. */
static void find_rectangles(const struct builder *builder, struct method_model *model) {
    VEC_EACH (rule, &model->rules) {
        if (rule->kind != build_kind("is rectangular") || rule->path.depth)
            continue;
        size_t width = build_quantity(builder, path_with_each(rule->path), MEASURE_LENGTH);
        quantity_at(builder, width)->is_single = !type_is_tree(type_item(rule->path.type));
    }

    for (int pass = 0; pass < 2; pass++) {
        VEC_EACH (relation, &model->relations) {
            const struct inequality *claim = &relation->claim;
            if (claim->comparator != IS_EQUAL || !relation->is_general)
                continue;
            if (is_row_length(builder, claim->left) &&
                is_same_for_all_rows(builder, claim->right, relation->right_path))
                quantity_at(builder, claim->left->quantity)->is_single = true;
            if (is_row_length(builder, claim->right) && is_same_for_all_rows(builder, claim->left, relation->left_path))
                quantity_at(builder, claim->right->quantity)->is_single = true;
        }
    }

    VEC_EACH (relation, &model->relations) {
        VEC_EACH (read, &relation->reads) {
            const struct path *path = &(*read)->path;
            if (path->depth != 1 || quantity_at(builder, (*read)->quantity)->measure != MEASURE_LENGTH)
                continue;
            size_t width = build_quantity(builder, path_with_each(build_holder_path(builder, path)), MEASURE_LENGTH);
            if (quantity_at(builder, width)->is_single)
                (*read)->quantity = width;
        }
    }
}

static bool leaves_gaps(const struct formula *formula) {
    if (!formula)
        return false;
    return formula->operation >= FORMULA_REMAINDER || leaves_gaps(formula->left) || leaves_gaps(formula->right);
}

static bool reads_items(const struct builder *builder, const struct formula *formula) {
    if (!formula)
        return false;
    if (formula->operation == FORMULA_READ)
        return !quantity_at(builder, formula->quantity)->is_single;
    return reads_items(builder, formula->left) || reads_items(builder, formula->right);
}

static struct level *level_of(const struct builder *builder, const struct quantity *quantity) {
    const struct path *path = &quantity->path;
    return &builder->constraints->methods[path->method].levels[path->input][path->depth][quantity->measure];
}

static void list_item_relation(const struct builder *builder, const struct relation *relation) {
    size_t varying = 0;
    VEC_EACH (read, &relation->reads)
        varying += !quantity_at(builder, (*read)->quantity)->is_single;

    const struct inequality *claim = &relation->claim;
    bool has_gaps = claim->comparator == IS_UNEQUAL || leaves_gaps(claim->left) || leaves_gaps(claim->right);
    VEC_EACH (condition, &relation->conditions)
        has_gaps |= reads_items(builder, condition->left) || reads_items(builder, condition->right);
    if (relation->is_general && varying < 2 && !has_gaps)
        return;

    VEC_EACH (read, &relation->reads) {
        const struct quantity *quantity = quantity_at(builder, (*read)->quantity);
        if (quantity->is_single || quantity->path.method != builder->method)
            continue;
        struct level *level = level_of(builder, quantity);
        VEC_PUSH(builder->arena, &level->relations, (struct item_relation){.relation = relation, .read = *read});
        level->has_gaps |= has_gaps;
    }
}

static void list_quantity(const struct builder *builder, size_t id) {
    struct constraints *constraints = builder->constraints;
    struct quantity *quantity = quantity_at(builder, id);
    VEC_PUSH(builder->arena, &constraints->methods[quantity->path.method].quantities, id);
    if (quantity->measure == MEASURE_SUM)
        VEC_PUSH(builder->arena, &level_of(builder, quantity_at(builder, quantity->gathered))->sums, id);
    if (quantity->measure > MEASURE_LENGTH)
        return;

    VEC_PUSH(builder->arena, &level_of(builder, quantity)->quantities, id);
    for (size_t other = 0; other < constraints->quantities.count; other++)
        if (other != id && quantity_at(builder, other)->measure == quantity->measure &&
            path_covers(&quantity_at(builder, other)->path, &quantity->path))
            VEC_PUSH(builder->arena, &quantity->wider, other);
}

static int compare_rules(const void *left, const void *right) {
    const struct rule *a = left;
    const struct rule *b = right;
    if (a->path.depth != b->path.depth)
        return b->path.depth - a->path.depth;
    if (a->kind->mend_order != b->kind->mend_order)
        return (int)a->kind->mend_order - (int)b->kind->mend_order;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->kind > b->kind) - (a->kind < b->kind);
}

static void arrange_rules(struct method_model *model) {
    if (model->rules.count)
        qsort(model->rules.items, model->rules.count, sizeof *model->rules.items, compare_rules);
    VEC_EACH (rule, &model->rules)
        VEC_EACH (other, &model->rules)
            if (path_same(&rule->path, &other->path))
                rule->traits |= other->kind->traits;
}

/* Whether the relation gives each item a property, such as being prime, and speaks of nothing else. */
static bool only_gives_property(const struct relation *relation) {
    const struct math_function *function = relation->claim.left->function;
    return function && function->is_property && relation->reads_one_value && relation->full_path &&
           relation->full_path->depth == 1;
}

/* Rules mend items within their set, so a property of small numbers is turned into one. */
static void list_values_with_property(const struct builder *builder, const struct relation *relation) {
    enum { LISTED_SPAN_MAX = 1 << 15 };
    const struct constraints *constraints = builder->constraints;
    struct range *ranges = ARENA_NEW(builder->arena, struct range, constraints->quantities.count);
    solver_reset(constraints, ranges);
    solver_propagate(constraints, builder->method, ranges);

    struct quantity *quantity = quantity_at(builder, relation->reads.items[0]->quantity);
    struct range range = ranges[relation->reads.items[0]->quantity];
    if (quantity->measure != MEASURE_VALUE || !quantity->is_whole || quantity->set || range_is_empty(range) ||
        range.least < -LISTED_SPAN_MAX || range.most > LISTED_SPAN_MAX || quantity->path.method != builder->method)
        return;

    struct value item;
    struct value inputs[INPUTS_MAX] = {0};
    inputs[quantity->path.input] = value_array(&item, 1);
    struct scope scope = scope_for(constraints, builder->method, inputs, inputs);
    scope_bind(&scope, relation->full_path, &(struct place){.depth = 1});

    number_set *set = ARENA_NEW(builder->arena, number_set, 1);
    for (int number = (int)range.least; number <= (int)range.most; number++) {
        item = value_int(number);
        bool is_allowed = scope_is_true(&scope, &relation->claim);
        VEC_EACH (condition, &relation->conditions)
            is_allowed |= !scope_is_true(&scope, condition);

        if (is_allowed && set->count && set->items[set->count - 1].most == number - 1)
            set->items[set->count - 1].most = number;
        else if (is_allowed)
            VEC_PUSH(builder->arena, set, range_point(number));
    }
    quantity->set = set;
}

void finish_model(struct builder *builder) {
    struct constraints *constraints = builder->constraints;
    const struct interface *interface = constraints->interface;
    if (interface->is_class)
        build_quantity(builder, build_input_path(builder, 0, INPUT_CALLS), MEASURE_LENGTH);
    for (size_t method = 0; method < interface->methods.count; method++) {
        for (size_t input = 0; input < interface->methods.items[method].input_count; input++)
            add_all_levels(builder, build_input_path(builder, method, (int)input));
        find_rectangles(builder, &constraints->methods[method]);
    }

    for (size_t id = 0; id < constraints->quantities.count; id++)
        list_quantity(builder, id);
    for (builder->method = 0; builder->method < interface->methods.count; builder->method++) {
        struct method_model *model = &constraints->methods[builder->method];
        VEC_EACH (relation, &model->relations)
            list_item_relation(builder, relation);
        arrange_rules(model);
        VEC_EACH (relation, &model->relations)
            if (only_gives_property(relation))
                list_values_with_property(builder, relation);
    }
}

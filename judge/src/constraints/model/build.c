#include "constraints/model/build.h"

#include "base/text.h"
#include "constraints/model/functions.h"
#include "constraints/patterns/pattern.h"
#include "constraints/rules/items.h"

#include <stdlib.h>

struct builder build_start(struct constraints *constraints, const struct interface *interface, struct arena *arena) {
    *constraints = (struct constraints){.interface = interface,
                                        .methods = ARENA_NEW(arena, struct method_model, interface->methods.count)};
    return (struct builder){.constraints = constraints, .arena = arena};
}

const struct rule_kind *build_kind_at(size_t index) {
    static const struct rule_kind *const tables[] = {
        rules_of_values,  rules_of_text,     rules_of_trees,    rules_of_edges,       rules_of_neighbours,
        rules_of_repeats, rules_of_order,    rules_of_routes,   rules_of_traversals,  rules_of_sums,
        rules_of_grids,   rules_of_numerals, rules_of_matching, rules_between_inputs, rules_of_trails};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const struct rule_kind *kind = tables[i]; kind->phrase; kind++)
            if (index-- == 0)
                return kind;
    return NULL;
}

const struct rule_kind *build_kind(const char *phrase) {
    size_t index = 0;
    while (!text_equal(build_kind_at(index)->phrase, phrase))
        index++;
    return build_kind_at(index);
}

struct path build_input_path(const struct builder *builder, size_t method, int input) {
    struct path path = {.method = method, .input = input, .type = {.element = ELEMENT_STRING, .depth = 1}};
    if (input != INPUT_CALLS)
        path.type = builder->constraints->interface->methods.items[method].inputs[input].type;
    return path;
}

static struct quantity *quantity_at(const struct builder *builder, size_t id) {
    return &builder->constraints->quantities.items[id];
}

struct path build_holder_path(const struct builder *builder, const struct path *path) {
    struct path holder = build_input_path(builder, path->method, path->input);
    for (int i = 0; i + 1 < path->depth; i++)
        holder = path_with(holder, path->steps[i]);
    return holder;
}

static bool are_same_tests(const struct item_test *a, const struct item_test *b) {
    return a == b || (a && b && text_equal(a->text, b->text));
}

static size_t add_quantity(const struct builder *builder, struct quantity quantity) {
    struct constraints *constraints = builder->constraints;
    for (size_t id = 0; id < constraints->quantities.count; id++) {
        const struct quantity *known = quantity_at(builder, id);
        if (known->measure == quantity.measure && known->gathered == quantity.gathered &&
            known->methods == quantity.methods && are_same_tests(known->test, quantity.test) &&
            path_same(&known->path, &quantity.path))
            return id;
    }

    VEC_PUSH(builder->arena, &constraints->quantities, quantity);
    return constraints->quantities.count - 1;
}

size_t build_quantity(const struct builder *builder, struct path path, enum measure measure) {
    struct quantity quantity = {.path = path,
                                .measure = measure,
                                .is_whole = measure == MEASURE_LENGTH || type_family(path.type) != FAMILY_REAL,
                                .is_single = path.depth == 0,
                                .holder = NO_QUANTITY,
                                .gathered = NO_QUANTITY};
    if (path.depth)
        quantity.holder = build_quantity(builder, build_holder_path(builder, &path), MEASURE_LENGTH);
    return add_quantity(builder, quantity);
}

static struct formula *keep(const struct builder *builder, struct formula formula) {
    return arena_copy(builder->arena, &formula, sizeof formula);
}

struct formula *build_number(const struct builder *builder, long double number) {
    return keep(builder,
                (struct formula){.operation = FORMULA_NUMBER, .number = number, .is_whole = number == floorl(number)});
}

struct formula *build_index(const struct builder *builder, int index) {
    return keep(builder, (struct formula){.operation = FORMULA_INDEX, .index = index, .is_whole = true});
}

static struct formula *read_of(const struct builder *builder, struct path path, size_t id) {
    return keep(builder, (struct formula){.operation = FORMULA_READ,
                                          .path = path,
                                          .quantity = id,
                                          .is_whole = quantity_at(builder, id)->is_whole});
}

struct formula *build_read(const struct builder *builder, struct path path, enum measure measure) {
    return read_of(builder, path, build_quantity(builder, path, measure));
}

static struct formula *read_gathered(const struct builder *builder, enum measure measure, const struct formula *read,
                                     const struct item_test *test) {
    struct quantity quantity = {.path = read->path,
                                .measure = measure,
                                .is_whole = read->is_whole || measure >= MEASURE_COUNT,
                                .is_single = true,
                                .test = test,
                                .holder = NO_QUANTITY,
                                .gathered = read->quantity};
    return read_of(builder, build_input_path(builder, read->path.method, read->path.input),
                   add_quantity(builder, quantity));
}

struct formula *build_gathering(const struct builder *builder, enum measure measure, const struct formula *read) {
    /* These two bound each other, so neither comes alone, and the second always follows the first. */
    if (measure == MEASURE_FREQUENCY || measure == MEASURE_DISTINCT) {
        read_gathered(builder, MEASURE_FREQUENCY, read, NULL);
        read_gathered(builder, MEASURE_DISTINCT, read, NULL);
    }
    return read_gathered(builder, measure, read, NULL);
}

struct formula *build_call_count(const struct builder *builder, enum measure measure, uint64_t methods) {
    size_t method = measure == MEASURE_CALLS ? 0 : builder->method;
    struct quantity quantity = {.path = build_input_path(builder, method, INPUT_CALLS),
                                .measure = measure,
                                .is_whole = true,
                                .is_single = true,
                                .holder = NO_QUANTITY,
                                .gathered = NO_QUANTITY,
                                .methods = methods};
    return read_of(builder, quantity.path, add_quantity(builder, quantity));
}

struct formula *build_operation(const struct builder *builder, enum operation operation, struct formula *left,
                                struct formula *right) {
    struct formula formula = {.operation = operation, .left = left, .right = right};
    if (left->operation == FORMULA_NUMBER && (!right || right->operation == FORMULA_NUMBER))
        return build_number(builder, scope_evaluate(&(struct scope){0}, &formula));

    formula.is_whole = left->is_whole && (!right || right->is_whole);
    if (operation == FORMULA_FLOOR || operation == FORMULA_CEIL)
        formula.is_whole = true;
    else if (operation == FORMULA_DIVIDE || operation == FORMULA_POWER)
        formula.is_whole = false;
    return keep(builder, formula);
}

struct formula *build_function(const struct builder *builder, const struct math_function *function,
                               struct formula *left, struct formula *right) {
    struct formula formula = {.operation = FORMULA_FUNCTION,
                              .is_whole = function->is_whole,
                              .function = function,
                              .left = left,
                              .right = right};
    if (left->operation == FORMULA_NUMBER && (!right || right->operation == FORMULA_NUMBER))
        return build_number(builder, scope_evaluate(&(struct scope){0}, &formula));
    return keep(builder, formula);
}

/* What a walk over a relation's formulas has found. */
struct formula_facts {
    struct relation *relation;
    uint32_t indexes;
    bool has_bare_index;
    struct arena *arena;
};

static void gather_facts(struct formula_facts *facts, struct formula *formula) {
    if (!formula)
        return;
    if (formula->operation == FORMULA_INDEX) {
        facts->indexes |= 1U << formula->index;
        facts->has_bare_index = true;
    } else if (formula->operation == FORMULA_READ) {
        facts->indexes |= path_indexes(&formula->path);
        VEC_PUSH(facts->arena, &facts->relation->reads, formula);
    }
    gather_facts(facts, formula->left);
    gather_facts(facts, formula->right);
}

static bool has_offsets(const struct path *path) {
    for (int i = 0; i < path->depth; i++)
        if (path->steps[i].kind == STEP_EACH && path->steps[i].offset)
            return true;
    return false;
}

static const struct path *find_full_path(const struct relation *relation, uint32_t indexes) {
    VEC_EACH (read, &relation->reads)
        if (indexes && path_indexes(&(*read)->path) == indexes)
            return &(*read)->path;
    return NULL;
}

struct formula *build_item_count(const struct builder *builder, const struct item_test *test) {
    struct relation all = {0};
    struct formula_facts facts = {.relation = &all, .arena = builder->arena};
    VEC_EACH (one, &test->clauses) {
        VEC_EACH (inequality, one) {
            gather_facts(&facts, inequality->left);
            gather_facts(&facts, inequality->right);
        }
    }

    /* The count belongs to the input that is drawn last. */
    const struct formula *counted = NULL;
    VEC_EACH (read, &all.reads)
        if (facts.indexes && path_indexes(&(*read)->path) == facts.indexes &&
            (!counted || (*read)->path.input > counted->path.input))
            counted = *read;
    return counted ? read_gathered(builder, MEASURE_COUNT, counted, test) : NULL;
}

static bool treats_items_alike(const struct relation *relation) {
    VEC_EACH (read, &relation->reads) {
        if (has_offsets(&(*read)->path))
            return false;
        for (struct formula **other = read + 1; other < relation->reads.items + relation->reads.count; other++)
            if ((*other)->quantity == (*read)->quantity && path_indexes(&(*read)->path))
                return false;
    }
    return true;
}

/* `a[i] < a[i + 1]` is kept as rules, which can be drawn at any length. So is the same of one column. */
static bool add_as_order(const struct builder *builder, const struct inequality *claim) {
    const struct formula *left = claim->left;
    const struct formula *right = claim->right;
    if (left->operation != FORMULA_READ || right->operation != FORMULA_READ || left->quantity != right->quantity ||
        claim->comparator > IS_AT_MOST || quantity_at(builder, left->quantity)->measure != MEASURE_VALUE)
        return false;

    const struct path_step *a = left->path.steps;
    const struct path_step *b = right->path.steps;
    bool is_column = left->path.depth == 2 && a[1].kind == STEP_FIXED;
    struct rule rule = {.path = build_input_path(builder, left->path.method, left->path.input)};
    if ((left->path.depth != 1 && !is_column) || a->kind != STEP_EACH || a->index != b->index ||
        labs(a->offset - b->offset) != 1 || (is_column && (a->offset > b->offset || !type_is_grid(rule.path.type))) ||
        type_is_tree(rule.path.type))
        return false;

    if (is_column) {
        rule.keys[rule.key_count++] = a[1].offset;
        rule.text = arena_printf(builder->arena, "[%ld]", a[1].offset);
    }
    if (claim->comparator == IS_LESS) {
        rule.kind = build_kind(is_column ? "is distinct by <keys>" : "is distinct");
        build_rule(builder, rule);
    }
    if (is_column)
        rule.kind = build_kind("is sorted by <keys>");
    else
        rule.kind = build_kind(a->offset < b->offset ? "is sorted" : "is sorted downwards");
    build_rule(builder, rule);
    return true;
}

/* A path such as grid[i][i] reaches only some of the items. */
static bool has_a_diagonal(const struct relation *relation) {
    VEC_EACH (read, &relation->reads) {
        const struct path *path = &(*read)->path;
        int steps = 0;
        for (int i = 0; i < path->depth; i++)
            steps += path->steps[i].kind == STEP_EACH;
        if (steps > __builtin_popcount(path_indexes(path)))
            return true;
    }
    return false;
}

static bool are_all_reads_alike(const struct relation *relation) {
    const struct formula *first = relation->reads.items[0];
    VEC_EACH (read, &relation->reads) {
        if ((*read)->quantity != first->quantity || has_offsets(&(*read)->path))
            return false;
        for (int i = 0; i < first->path.depth; i++)
            if ((*read)->path.steps[i].index != first->path.steps[i].index)
                return false;
    }
    return true;
}

const char *build_relation(const struct builder *builder, struct relation relation) {
    if (!relation.conditions.count && add_as_order(builder, &relation.claim))
        return NULL;

    struct formula_facts left = {.relation = &relation, .arena = builder->arena};
    struct formula_facts right = left;
    struct formula_facts rest = left;
    gather_facts(&left, relation.claim.left);
    gather_facts(&right, relation.claim.right);
    VEC_EACH (condition, &relation.conditions) {
        gather_facts(&rest, condition->left);
        gather_facts(&rest, condition->right);
    }

    uint32_t indexes = left.indexes | right.indexes | rest.indexes;
    relation.line = builder->line;
    relation.full_path = find_full_path(&relation, indexes);
    relation.left_path = find_full_path(&relation, left.indexes);
    relation.right_path = find_full_path(&relation, right.indexes);
    relation.is_separable = indexes && !relation.conditions.count && !(left.indexes & right.indexes) &&
                            (!left.indexes || relation.left_path) && (!right.indexes || relation.right_path) &&
                            (relation.claim.comparator != IS_UNEQUAL || !left.indexes || !right.indexes);
    relation.is_separable &= !has_a_diagonal(&relation);
    if (indexes && !relation.full_path && !relation.is_separable)
        return "its indexes must all stand in one path, as in grid[i][j], or each keep to one side";

    bool has_bare_index = left.has_bare_index || right.has_bare_index || rest.has_bare_index;
    relation.reads_one_value = !has_bare_index && !has_a_diagonal(&relation) && are_all_reads_alike(&relation);
    relation.is_general =
        !relation.conditions.count && !has_bare_index && treats_items_alike(&relation) && !has_a_diagonal(&relation);
    VEC_PUSH(builder->arena, &builder->constraints->methods[builder->method].relations, relation);
    return NULL;
}

static void restrict_to_set(const struct builder *builder, struct path path, const number_set *set) {
    size_t id = build_quantity(builder, path, MEASURE_VALUE);
    struct quantity *quantity = quantity_at(builder, id);
    struct range everything = RANGE_ALL;
    const number_set all = {.items = &everything, .count = 1};
    const number_set *so_far = quantity->set ? quantity->set : &all;
    number_set *common = ARENA_NEW(builder->arena, number_set, 1);
    for (size_t i = 0; i < set->count; i++) {
        VEC_EACH (known, so_far) {
            struct range part = range_meet(set->items[i], *known);
            if (!range_is_empty(part))
                number_set_add(common, part, builder->arena);
        }
    }
    quantity->set = common;
}

static void restrict_to_alphabet(const struct builder *builder, struct path path, const char *characters) {
    number_set alphabet = {0};
    for (const char *character = characters; *character; character++)
        number_set_add(&alphabet, range_point(*character), builder->arena);
    while (type_has_items(path.type))
        path = path_with_each(path);
    if (alphabet.count)
        restrict_to_set(builder, path, &alphabet);
}

void build_rule(const struct builder *builder, struct rule rule) {
    rule.line = builder->line;
    rule.length = type_has_items(rule.path.type) ? build_quantity(builder, rule.path, MEASURE_LENGTH) : NO_QUANTITY;
    if (rule.kind == build_kind("in <set>") && !rule.choices.count)
        restrict_to_set(builder, rule.path, &rule.set);

    if (rule.kind->alphabet || rule.pattern)
        restrict_to_alphabet(builder, rule.path, rule.pattern ? rule.pattern->alphabet : rule.kind->alphabet);
    VEC_PUSH(builder->arena, &builder->constraints->methods[builder->method].rules, rule);
}

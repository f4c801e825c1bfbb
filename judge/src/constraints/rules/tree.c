/* Rules about the shape of a binary tree, and about its leaves and inner nodes. */
#include "constraints/rules/items.h"

#include "value/tree.h"

/* The first `count` nodes in level order, with no gaps between them. */
static void pack(const struct rule_site *site, size_t count) {
    struct value *items = site->value->items;
    size_t kept = 0;
    for (size_t i = 0; i < site->value->count && kept < count; i++)
        if (items[i].kind != VALUE_NULL)
            items[kept++] = items[i];
    *site->value = value_array(items, kept);
}

static size_t count_nodes(const struct rule_site *site) {
    return scope_length(site->value, site->rule->path.type);
}

static bool is_complete(const struct rule_site *site) {
    return count_nodes(site) == site->value->count;
}

static void make_complete(const struct rule_site *site, const struct mender *mender) {
    (void)mender;
    pack(site, SIZE_MAX);
}

static bool is_perfect(const struct rule_site *site) {
    size_t count = site->value->count;
    return is_complete(site) && (count & (count + 1)) == 0;
}

static void make_perfect(const struct rule_site *site, const struct mender *mender) {
    size_t nodes = count_nodes(site);
    size_t count = 1;
    (void)mender;
    while (2 * count + 1 <= nodes)
        count = 2 * count + 1;
    pack(site, count);
}

static bool is_full(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    VEC_EACH (node, &nodes)
        if ((node->children[0] == TREE_NONE) != (node->children[1] == TREE_NONE))
            return false;
    return true;
}

/* Gives the nodes out in pairs, each to a leaf: the newest, for a deep tree, or any. */
static void make_full(const struct rule_site *site, const struct mender *mender) {
    tree nodes = tree_from_value(site->value, site->arena);
    size_t *leaves = ARENA_NEW(site->arena, size_t, nodes.count);
    size_t leaf_count = 1;
    bool is_deep = random_up_to(mender->random, 2) == 0;
    VEC_EACH (node, &nodes)
        node->children[0] = node->children[1] = TREE_NONE;

    for (size_t next = 1; next + 1 < nodes.count; next += 2) {
        size_t *leaf = &leaves[is_deep ? leaf_count - 1 : random_up_to(mender->random, leaf_count - 1)];
        nodes.items[*leaf].children[0] = next;
        nodes.items[*leaf].children[1] = next + 1;
        *leaf = next;
        leaves[leaf_count++] = next + 1;
    }
    *site->value = tree_to_value(&nodes, 0, site->arena);
}

static bool is_shallow(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    return !nodes.count ||
           !((long double)tree_depth(&nodes, site->arena) > scope_evaluate(site->scope, site->rule->number));
}

static struct range shallow_lengths(const struct rule *rule, const struct constraints *constraints,
                                    const struct range *ranges) {
    (void)constraints;
    (void)ranges;
    return rule->number->operation == FORMULA_NUMBER ? range_up_to(powl(2, rule->number->number) - 1) : RANGE_ALL;
}

static bool is_leaf(const struct tree_node *node) {
    return node->children[0] == TREE_NONE && node->children[1] == TREE_NONE;
}

static bool is_outside_set(const struct rule *rule, const struct tree_node *node) {
    bool is_of_leaves = rule->kind->traits & TRAIT_LEAVES;
    return is_leaf(node) == is_of_leaves && !number_set_has(&rule->set, scope_number(&node->value));
}

static bool has_nodes_in_set(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    VEC_EACH (node, &nodes)
        if (is_outside_set(site->rule, node))
            return false;
    return true;
}

static void put_nodes_in_set(const struct rule_site *site, const struct mender *mender) {
    struct domain domain = mender->domain(mender, place_with(site->place, 0), MEASURE_VALUE);
    domain = (struct domain){.range = number_set_narrow(&site->rule->set, domain.range), .set = &site->rule->set};
    if (range_is_empty(domain.range))
        return;

    tree nodes = tree_from_value(site->value, site->arena);
    VEC_EACH (node, &nodes)
        if (is_outside_set(site->rule, node))
            node->value = value_whole(domain_at(&domain, random_up_to(mender->random, domain_last_rank(&domain))));
    *site->value = tree_to_value(&nodes, 0, site->arena);
}

/* The same tree, in which each inner node has the value of its lesser child. */
static struct value with_least_children(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    for (size_t i = nodes.count; i-- > 0;) {
        const struct value *least = NULL;
        for (int side = 0; side < 2; side++) {
            size_t child = nodes.items[i].children[side];
            if (child != TREE_NONE && (!least || value_compare(&nodes.items[child].value, least) < 0))
                least = &nodes.items[child].value;
        }
        if (least)
            nodes.items[i].value = *least;
    }
    return tree_to_value(&nodes, nodes.count ? 0 : TREE_NONE, site->arena);
}

static bool has_least_children(const struct rule_site *site) {
    struct value mended = with_least_children(site);
    for (size_t i = 0; i < mended.count && i < site->value->count; i++)
        if (!value_equal(&mended.items[i], &site->value->items[i]))
            return false;
    return true;
}

static void copy_least_children(const struct rule_site *site, const struct mender *mender) {
    (void)mender;
    *site->value = with_least_children(site);
}

static bool has_greater_parents(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    VEC_EACH (node, &nodes)
        for (int side = 0; side < 2; side++)
            if (node->children[side] != TREE_NONE &&
                value_compare(&nodes.items[node->children[side]].value, &node->value) > 0)
                return false;
    return true;
}

/* A parent comes before its children in level order, so the values go there from the greatest down. */
static void sort_by_level(const struct rule_site *site, const struct mender *mender) {
    struct value sorted = items_of(site->value, site->rule->path.type, site->arena);
    (void)mender;
    value_sort(sorted.items, sorted.count);
    for (size_t i = 0, left = sorted.count; i < site->value->count; i++)
        if (site->value->items[i].kind != VALUE_NULL)
            site->value->items[i] = sorted.items[--left];
}

#define OF_NODES .applies_to = type_is_tree, .needs = "a tree", .mend_order = MEND_CONTENT
#define OF_A_TREE .applies_to = type_is_tree, .needs = "a tree", .mend_order = MEND_SHAPE

const struct rule_kind rules_of_trees[] = {
    {.phrase = "is complete",
     OF_A_TREE,
     .cause = "is not a complete tree",
     .holds = is_complete,
     .mend = make_complete},
    {.phrase = "is perfect", OF_A_TREE, .cause = "is not a perfect tree", .holds = is_perfect, .mend = make_perfect},
    {.phrase = "is full", OF_A_TREE, .cause = "has a node with one child", .holds = is_full, .mend = make_full},
    {.phrase = "is at most <number> deep",
     OF_A_TREE,
     .cause = "is more than <> deep",
     .holds = is_shallow,
     .mend = make_complete,
     .lengths = shallow_lengths},
    {.phrase = "has leaves in <set>",
     OF_NODES,
     .cause = "has a leaf that is not one of <>",
     .holds = has_nodes_in_set,
     .mend = put_nodes_in_set,
     .traits = TRAIT_LEAVES},
    {.phrase = "has inner nodes in <set>",
     OF_NODES,
     .cause = "has an inner node that is not one of <>",
     .holds = has_nodes_in_set,
     .mend = put_nodes_in_set},
    {.phrase = "has inner nodes equal to their least child",
     OF_NODES,
     .cause = "has an inner node that differs from its least child",
     .holds = has_least_children,
     .mend = copy_least_children},
    {.phrase = "has no child above its parent",
     .applies_to = type_is_tree,
     .needs = "a tree",
     .cause = "has a child with a greater value than its parent",
     .holds = has_greater_parents,
     .mend = sort_by_level,
     .mend_order = MEND_ORDER},
    {0},
};

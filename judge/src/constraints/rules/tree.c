/* Rules about the shape of a binary tree. */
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

static size_t *node_depths(const tree *nodes, struct arena *arena) {
    size_t *depths = ARENA_NEW(arena, size_t, nodes->count);
    for (size_t i = 0; i < nodes->count; i++) {
        depths[i]++;
        for (int side = 0; side < 2; side++)
            if (nodes->items[i].children[side] != TREE_NONE)
                depths[nodes->items[i].children[side]] = depths[i];
    }
    return depths;
}

static bool is_shallow(const struct rule_site *site) {
    tree nodes = tree_from_value(site->value, site->arena);
    if (!nodes.count)
        return true;
    size_t depth = node_depths(&nodes, site->arena)[nodes.count - 1];
    return !((long double)depth > scope_evaluate(site->scope, site->rule->number));
}

static struct range shallow_lengths(const struct rule *rule, const struct constraints *constraints,
                                    const struct range *ranges) {
    (void)constraints;
    (void)ranges;
    return rule->number->operation == FORMULA_NUMBER ? range_up_to(powl(2, rule->number->number) - 1) : RANGE_ALL;
}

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
    {0},
};

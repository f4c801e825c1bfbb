/* Binary trees, for checkers. */
#pragma once

#include "check.h"

struct tree {
    long long value;
    struct tree *children[2];
};

enum traversal { PREORDER, INORDER, POSTORDER };

/* Each item of the level order fills the oldest link that is still open. */
static inline struct tree *tree_of(const cJSON *level_order) {
    int count = cJSON_GetArraySize(level_order);
    struct tree *nodes = scratch(count, sizeof *nodes);
    int node_count = 0;
    int link = -1;
    for (const cJSON *item = level_order->child; item; item = item->next, link++) {
        if (cJSON_IsNull(item))
            continue;
        if (link >= 0)
            nodes[link / 2].children[link % 2] = &nodes[node_count];
        nodes[node_count++].value = number_of(item);
    }
    return node_count ? nodes : NULL;
}

static inline void add_values(const struct tree *tree, enum traversal order, struct ints *values) {
    if (!tree)
        return;

    if (order == PREORDER)
        values->at[values->count++] = tree->value;
    add_values(tree->children[0], order, values);
    if (order == INORDER)
        values->at[values->count++] = tree->value;
    add_values(tree->children[1], order, values);
    if (order == POSTORDER)
        values->at[values->count++] = tree->value;
}

static inline struct ints values_in(const cJSON *level_order, enum traversal order) {
    struct ints values = zeros(cJSON_GetArraySize(level_order));
    values.count = 0;
    add_values(tree_of(level_order), order, &values);
    return values;
}

static inline void require_search_tree(const cJSON *level_order, struct ints wanted) {
    struct ints values = values_in(level_order, INORDER);
    if (values.count != wanted.count)
        refuse("it has %d nodes, and should have %d", values.count, wanted.count);
    if (!are_equal(sorted(values), sorted(wanted)))
        refuse("it does not hold the values that it should");
    if (!are_equal(values, sorted(values)))
        refuse("it is not a search tree");
}

/* Returns the height. */
static inline long long require_balanced(const struct tree *tree) {
    if (!tree)
        return 0;

    long long left = require_balanced(tree->children[0]);
    long long right = require_balanced(tree->children[1]);
    if (llabs(left - right) > 1)
        refuse("it is not balanced: the subtrees of %lld have the heights %lld and %lld", tree->value, left, right);
    return 1 + greater(left, right);
}

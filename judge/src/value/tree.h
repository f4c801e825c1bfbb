/* Binary trees written in level order, as linked indexes that can be walked and edited without recursion. */
#pragma once

#include "value/value.h"

#define TREE_NONE SIZE_MAX

struct tree_node {
    struct value value;
    size_t children[2]; /* left, right: an index, or TREE_NONE */
};

/* A parent's index is lower than its children's. */
typedef VEC(struct tree_node) tree;

/* `level_order` has no node without a parent. The root, if any, gets index 0. */
tree tree_from_value(const struct value *level_order, struct arena *arena);
/* The level order, without trailing nulls, of the subtree at `root`, which may be TREE_NONE. */
struct value tree_to_value(const tree *nodes, size_t root, struct arena *arena);
/* The most nodes on a path down from the root. */
size_t tree_depth(const tree *nodes, struct arena *arena);
/* The indexes of all nodes, from leftmost to rightmost. */
size_t *tree_in_order(const tree *nodes, struct arena *arena);

/* The shapes of binary trees. */
#pragma once

#include "base/random.h"
#include "generate/odometer.h"
#include "value/tree.h"

enum tree_shape {
    TREE_ANY, /* in a plan: picked by chance */
    TREE_RANDOM,
    TREE_SPARSE,
    TREE_COMPLETE,
    TREE_LEFT_CHAIN,
    TREE_RIGHT_CHAIN,
    TREE_ZIGZAG,
    TREE_COMB,       /* a chain with a leaf on every node */
    TREE_TWO_CHAINS, /* that part at the root, or just below it */
    TREE_SHAPE_COUNT,
};

/* Both give `count` nodes without values, in level order. */
tree trees_draw(enum tree_shape shape, size_t count, struct random *random, struct arena *arena);
/* Every shape arises from exactly one series of choices. */
tree trees_list(size_t count, struct odometer *odometer, struct arena *arena);

/* A tree grows by deciding each link in level order: link 0 leads to the root, and links 2k + 1 and 2k + 2 start at
 * node k. A link is forced when it is the last chance to place the nodes that are left. */
#include "generate/shapes/trees.h"

#include "generate/dice.h"

enum { PERCENT = 100, SPARSE_PERCENT = 45, FORK_NODE_MAX = 2 };

static bool is_forced(const tree *nodes, size_t link) {
    return link == 2 * nodes->count;
}

static void add_node(tree *nodes, size_t link, struct arena *arena) {
    if (link)
        nodes->items[(link - 1) / 2].children[(link - 1) % 2] = nodes->count;
    VEC_PUSH(arena, nodes, (struct tree_node){.children = {TREE_NONE, TREE_NONE}});
}

/* `setting` is the percentage of links that a random tree uses, or the node at which two chains part. */
static bool wants_link(enum tree_shape shape, size_t link, uint64_t setting, struct random *random) {
    size_t node = (link - 1) / 2;
    bool is_left = link % 2;
    switch (shape) {
    case TREE_COMPLETE:
        return true;
    case TREE_LEFT_CHAIN:
        return is_left;
    case TREE_RIGHT_CHAIN:
        return !is_left;
    case TREE_ZIGZAG:
        return is_left == (node % 2 == 0);
    case TREE_COMB:
        return node % 2 == 0;
    case TREE_TWO_CHAINS:
        return node == setting || is_left;
    default:
        return random_up_to(random, PERCENT - 1) < setting;
    }
}

tree trees_draw(enum tree_shape shape, size_t count, struct random *random, struct arena *arena) {
    if (shape == TREE_ANY)
        shape = dice_one_in(random, 2) ? TREE_RANDOM : TREE_RANDOM + dice_index(random, TREE_SHAPE_COUNT - TREE_RANDOM);
    uint64_t setting = SPARSE_PERCENT;
    if (shape == TREE_TWO_CHAINS)
        setting = random_up_to(random, FORK_NODE_MAX);
    else if (shape == TREE_RANDOM)
        setting = PERCENT / 2 + random_up_to(random, PERCENT / 2);

    tree nodes = {0};
    for (size_t link = 0; nodes.count < count; link++)
        if (is_forced(&nodes, link) || wants_link(shape, link, setting, random))
            add_node(&nodes, link, arena);
    return nodes;
}

tree trees_list(size_t count, struct odometer *odometer, struct arena *arena) {
    tree nodes = {0};
    for (size_t link = 0; nodes.count < count; link++)
        if (is_forced(&nodes, link) || odometer_pick(odometer, 1))
            add_node(&nodes, link, arena);
    return nodes;
}

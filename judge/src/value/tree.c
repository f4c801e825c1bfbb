#include "value/tree.h"

tree tree_from_value(const struct value *level_order, struct arena *arena) {
    tree nodes = {0};
    for (size_t i = 0; i < level_order->count; i++) {
        if (level_order->items[i].kind == VALUE_NULL)
            continue;

        /* After the root, the items come in pairs: the children of each node in turn. */
        if (nodes.count)
            nodes.items[(i - 1) / 2].children[(i - 1) % 2] = nodes.count;
        VEC_PUSH(arena, &nodes, (struct tree_node){.value = level_order->items[i], .children = {TREE_NONE, TREE_NONE}});
    }
    return nodes;
}

struct value tree_to_value(const tree *nodes, size_t root, struct arena *arena) {
    size_t *queue = ARENA_NEW(arena, size_t, 2 * nodes->count + 1);
    size_t queued = 0;
    size_t length = 0;
    struct value *items = ARENA_NEW(arena, struct value, 2 * nodes->count + 1);

    queue[queued++] = root;
    for (size_t i = 0; i < queued; i++) {
        if (queue[i] == TREE_NONE)
            continue;
        const struct tree_node *node = &nodes->items[queue[i]];
        items[i] = node->value;
        length = i + 1;
        queue[queued++] = node->children[0];
        queue[queued++] = node->children[1];
    }
    return value_array(items, length);
}

size_t *tree_in_order(const tree *nodes, struct arena *arena) {
    size_t *order = ARENA_NEW(arena, size_t, nodes->count);
    size_t *stack = ARENA_NEW(arena, size_t, nodes->count);
    size_t depth = 0;
    size_t node = 0;

    for (size_t placed = 0; placed < nodes->count; placed++) {
        for (; node != TREE_NONE; node = nodes->items[node].children[0])
            stack[depth++] = node;
        order[placed] = stack[--depth];
        node = nodes->items[order[placed]].children[1];
    }
    return order;
}

size_t tree_depth(const tree *nodes, struct arena *arena) {
    size_t *depths = ARENA_NEW(arena, size_t, nodes->count);
    size_t deepest = 0;
    for (size_t i = 0; i < nodes->count; i++) {
        if (++depths[i] > deepest)
            deepest = depths[i];
        for (int side = 0; side < 2; side++)
            if (nodes->items[i].children[side] != TREE_NONE)
                depths[nodes->items[i].children[side]] = depths[i];
    }
    return deepest;
}

/* Trees with any number of children, for drivers. */
#pragma once

#include "drive_values.h"

/* level-order = (root null (child* null)* child*)?
 * Each group of children belongs to the next node that has had none yet. */
static inline struct Node *drive_tree_of(const struct judge_value *order) {
    if (order->kind != JUDGE_ARRAY)
        judge_bad_case("root must be an array");

    struct Node **nodes = drive_allocate(order->count, sizeof *nodes);
    int node_count = 0;
    int parent = -1;
    for (int i = 0; i < order->count; i++) {
        if (order->items[i].kind == JUDGE_NULL) {
            parent++;
            continue;
        }
        if (order->items[i].kind != JUDGE_INTEGER || parent >= node_count || (parent < 0 && node_count))
            judge_bad_case("root must be the root's value, and then the children of each node, after a null");

        nodes[node_count] = calloc(1, sizeof **nodes);
        nodes[node_count]->val = (int)order->items[i].integer;
        if (parent >= 0)
            nodes[parent]->numChildren++;
        node_count++;
    }

    int first_child = 1;
    for (int i = 0; i < node_count; i++) {
        size_t bytes = (size_t)nodes[i]->numChildren * sizeof *nodes;
        if (bytes)
            nodes[i]->children = memcpy(malloc(bytes), nodes + first_child, bytes);
        first_child += nodes[i]->numChildren;
    }

    struct Node *root = nodes[0];
    free(nodes);
    return root;
}

/* Two traversals of one random tree, for generators. */
#pragma once

#include "draw.h"

enum traversal { PREORDER, INORDER, POSTORDER, TRAVERSAL_COUNT };
enum lean { LEAN_ANYHOW, LEAN_LEFT, LEAN_RIGHT, LEAN_NOT_AT_ALL };

struct traversals {
    int *values[TRAVERSAL_COUNT];
    int counts[TRAVERSAL_COUNT];
    enum lean lean;
};

static inline void visit(struct traversals *traversals, enum traversal order, int value) {
    traversals->values[order][traversals->counts[order]++] = value;
}

static inline void add_subtree(struct traversals *traversals, const int *values, int count) {
    if (!count)
        return;

    const int left_counts[] = {between(0, count - 1), count - 1, 0, count / 2};
    int left = left_counts[traversals->lean];
    visit(traversals, PREORDER, values[left]);
    add_subtree(traversals, values, left);
    visit(traversals, INORDER, values[left]);
    add_subtree(traversals, values + left + 1, count - left - 1);
    visit(traversals, POSTORDER, values[left]);
}

/* The tree holds the `count` values from `first` on. */
static inline void print_traversals(enum traversal one, enum traversal other, int first, int count) {
    struct traversals traversals = {.lean = one_in(2) ? LEAN_ANYHOW : (enum lean)between(LEAN_LEFT, LEAN_NOT_AT_ALL)};
    for (int order = 0; order < TRAVERSAL_COUNT; order++)
        traversals.values[order] = new_ints(count);
    int *values = new_permutation(first, count);
    add_subtree(&traversals, values, count);

    putchar('[');
    print_ints(traversals.values[one], count);
    putchar(',');
    print_ints(traversals.values[other], count);
    putchar(']');

    free(values);
    for (int order = 0; order < TRAVERSAL_COUNT; order++)
        free(traversals.values[order]);
}

/* The preorder of a binary tree, with as many dashes before each value as its node is deep. */
#include "draw.h"

static void print_tree(int count, int depth, int largest, bool is_deep) {
    if (!count)
        return;

    for (int i = 0; i < depth; i++)
        putchar('-');
    printf("%d", between(1, largest));
    int left = is_deep && !one_in(8) ? count - 1 : between(0, count - 1);
    print_tree(left, depth + 1, largest, is_deep);
    print_tree(count - 1 - left, depth + 1, largest, is_deep);
}

static void print_input(int size) {
    int largest = one_in(2) ? 20 : 1000000000;
    fputs("[\"", stdout);
    print_tree(clamp(size, 1, 1000), 0, largest, one_in(3));
    fputs("\"]", stdout);
}

/* The two traversals are of one tree. */
#include "traversals.h"

static void print_input(int size) {
    int count = clamp(size, 1, 3000);
    print_traversals(PREORDER, INORDER, between(-3000, 3001 - count), count);
}

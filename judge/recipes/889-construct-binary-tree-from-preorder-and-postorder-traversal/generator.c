/* The two traversals are of one tree. */
#include "traversals.h"

static void print_input(int size) {
    print_traversals(PREORDER, POSTORDER, 1, clamp(size, 1, 30));
}

/* Any balanced search tree of the values will do. */
#include "tree.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_search_tree(answer, ints_input(input, 0));
    require_balanced(tree_of(answer));
}

/* Any balanced search tree of the same values will do. */
#include "tree.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_search_tree(answer, values_in(cJSON_GetArrayItem(input, 0), INORDER));
    require_balanced(tree_of(answer));
}

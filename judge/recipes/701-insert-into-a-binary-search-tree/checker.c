/* Any search tree of the values and the new one will do. */
#include "tree.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints values = values_in(cJSON_GetArrayItem(input, 0), INORDER);
    struct ints wanted = filled(values.count + 1, number_input(input, 1));
    memcpy(wanted.at, values.at, (size_t)values.count * sizeof *values.at);
    require_search_tree(answer, wanted);
}

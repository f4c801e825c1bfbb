/* Any search tree of the other values will do. */
#include "tree.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints values = values_in(cJSON_GetArrayItem(input, 0), INORDER);
    long long key = number_input(input, 1);

    int kept = 0;
    for (int i = 0; i < values.count; i++)
        if (values.at[i] != key)
            values.at[kept++] = values.at[i];
    values.count = kept;
    require_search_tree(answer, values);
}

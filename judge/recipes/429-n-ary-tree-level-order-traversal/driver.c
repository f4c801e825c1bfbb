/* A case gives the tree in level order, with a null before the children of each node. */
#include "drive_children.h"

int **drive(struct judge_value *root, int *returnSize, int **returnColumnSizes) {
    return levelOrder(drive_tree_of(root), returnSize, returnColumnSizes);
}

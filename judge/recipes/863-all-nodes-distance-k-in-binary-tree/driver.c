/* A case names the target by its value. */
#include "drive_nodes.h"

int *drive(struct TreeNode *root, int target, int k, int *returnSize) {
    return distanceK(root, drive_node_with(root, target), k, returnSize);
}

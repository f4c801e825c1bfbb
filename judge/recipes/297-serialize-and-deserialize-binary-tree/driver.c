/* The tree is written as a string, and read back. The answer is the tree that comes back. */
#include "drive_addresses.h"

static int drive_count_nodes(const struct TreeNode *root) {
    return root ? 1 + drive_count_nodes(root->left) + drive_count_nodes(root->right) : 0;
}

static void drive_add_nodes(struct drive_addresses *table, const struct TreeNode *root) {
    if (!root)
        return;
    drive_addresses_add(table, root);
    drive_add_nodes(table, root->left);
    drive_add_nodes(table, root->right);
}

/* `nodes_left` ends a walk that would go round a cycle. */
static void drive_require_new(struct drive_addresses originals, const struct TreeNode *root, int *nodes_left) {
    if (!root || *nodes_left == 0)
        return;
    if (drive_addresses_find(originals, root) >= 0)
        judge_fail("deserialize returns a node of the original tree, and must build its own from the string");

    --*nodes_left;
    drive_require_new(originals, root->left, nodes_left);
    drive_require_new(originals, root->right, nodes_left);
}

struct TreeNode *drive(struct TreeNode *root) {
    int node_count = drive_count_nodes(root);
    struct drive_addresses originals = drive_addresses_new(node_count);
    drive_add_nodes(&originals, root);
    drive_addresses_sort(originals);

    struct TreeNode *copy = deserialize(serialize(root));
    drive_require_new(originals, copy, &node_count);
    return copy;
}

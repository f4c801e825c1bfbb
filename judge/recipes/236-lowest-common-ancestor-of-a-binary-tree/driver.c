/* A case names p, q and the answer by their values. */
#include "drive_nodes.h"

static struct TreeNode *drive_ancestor(struct TreeNode *root, int p, int q) {
    if (!root || root->val == p || root->val == q)
        return root;

    struct TreeNode *on_left = drive_ancestor(root->left, p, q);
    struct TreeNode *on_right = drive_ancestor(root->right, p, q);
    if (on_left && on_right)
        return root;
    return on_left ? on_left : on_right;
}

int drive(struct TreeNode *root, int p, int q) {
    struct TreeNode *first = drive_node_with(root, p);
    struct TreeNode *second = drive_node_with(root, q);
    int ancestor = drive_ancestor(root, p, q)->val;

    const struct TreeNode *found = lowestCommonAncestor(root, first, second);
    if (!found)
        judge_fail(drive_words("it returns NULL, and should return the node %d", ancestor));
    if (found->val != ancestor)
        judge_fail(drive_words("it returns the node %d, and should return %d", found->val, ancestor));
    return ancestor;
}

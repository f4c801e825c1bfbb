/* Cases name nodes by their values, which are all different. */
static struct TreeNode *drive_find(struct TreeNode *node, int value) {
    if (!node || node->val == value)
        return node;
    struct TreeNode *found = drive_find(node->left, value);
    return found ? found : drive_find(node->right, value);
}

int drive(struct TreeNode *root, int p, int q) {
    const struct TreeNode *ancestor = lowestCommonAncestor(root, drive_find(root, p), drive_find(root, q));
    if (!ancestor || ancestor != drive_find(root, ancestor->val))
        judge_fail("the result is not a node of the tree");
    return ancestor->val;
}

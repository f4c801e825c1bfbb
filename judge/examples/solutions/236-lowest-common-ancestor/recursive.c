/* The ancestor is the lowest node that finds one of the two on each side, or is one of them.
 * O(n) time, O(height) space. */
struct TreeNode *lowestCommonAncestor(struct TreeNode *root, struct TreeNode *p, struct TreeNode *q) {
    if (!root || root == p || root == q)
        return root;
    struct TreeNode *left = lowestCommonAncestor(root->left, p, q), *right = lowestCommonAncestor(root->right, p, q);
    return left && right ? root : left ? left : right;
}

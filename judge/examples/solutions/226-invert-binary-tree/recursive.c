/* Swap the children of every node. O(n) time, O(height) space. */
struct TreeNode *invertTree(struct TreeNode *root) {
    if (root) {
        struct TreeNode *left = invertTree(root->left);
        root->left = invertTree(root->right);
        root->right = left;
    }
    return root;
}

/* LeetCode's list and tree nodes. CJUDGE_OWN_* is set when the solution brings its own. */
#ifndef CJUDGE_OWN_LIST
struct ListNode {
    int val;
    struct ListNode *next;
};
#endif

#ifndef CJUDGE_OWN_TREE
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};
#endif

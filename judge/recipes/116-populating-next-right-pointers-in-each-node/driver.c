/* The answer is each level as its next pointers give it, with "#" after it. */
#include "drive_values.h"

struct drive_tree {
    int node_count;
    struct Node **nodes; /* level by level */
    int *levels;
};

static int drive_count_nodes(const struct TreeNode *root) {
    return root ? 1 + drive_count_nodes(root->left) + drive_count_nodes(root->right) : 0;
}

static struct Node *drive_convert(const struct TreeNode *root) {
    if (!root)
        return NULL;

    struct Node *node = calloc(1, sizeof *node);
    node->val = root->val;
    node->left = drive_convert(root->left);
    node->right = drive_convert(root->right);
    return node;
}

static void drive_enqueue(struct drive_tree *tree, struct Node *node, int level) {
    if (!node)
        return;
    tree->nodes[tree->node_count] = node;
    tree->levels[tree->node_count++] = level;
}

struct judge_value *drive(struct TreeNode *root) {
    int room = drive_count_nodes(root);
    struct drive_tree tree = {.nodes = drive_allocate(room, sizeof *tree.nodes),
                              .levels = drive_allocate(room, sizeof(int))};
    drive_enqueue(&tree, drive_convert(root), 1);
    for (int i = 0; i < tree.node_count; i++) {
        drive_enqueue(&tree, tree.nodes[i]->left, tree.levels[i] + 1);
        drive_enqueue(&tree, tree.nodes[i]->right, tree.levels[i] + 1);
    }

    if (connect(tree.nodes[0]) != tree.nodes[0])
        judge_fail("it should return the root");

    struct judge_value answer = drive_array(2 * room);
    for (int i = 0; i < tree.node_count; i++) {
        const struct Node *node = tree.nodes[i];
        const struct Node *neighbour = tree.levels[i + 1] == tree.levels[i] ? tree.nodes[i + 1] : NULL;
        if (node->next != neighbour && !neighbour)
            judge_fail(drive_words("the node %d ends level %d, so its next should be NULL", node->val, tree.levels[i]));
        if (node->next != neighbour)
            judge_fail(drive_words("on level %d, the next of the node %d should be the node %d", tree.levels[i],
                                   node->val, neighbour->val));

        drive_append(&answer, drive_integer(node->val));
        if (!neighbour)
            drive_append(&answer, drive_string("#"));
    }
    return drive_answer(answer);
}

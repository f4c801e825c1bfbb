/* The nodes of lists and trees, for drivers. */
#pragma once

#include "drive_values.h"

/* A list as it was before the solution saw it. */
struct drive_list {
    int count;
    struct ListNode **nodes; /* and then NULL */
    int *values;
};

static inline struct drive_list drive_list_of(struct ListNode *head) {
    struct drive_list list = {0};
    for (const struct ListNode *node = head; node; node = node->next)
        list.count++;

    list.nodes = drive_allocate(list.count, sizeof *list.nodes);
    list.values = drive_allocate(list.count, sizeof *list.values);
    for (int i = 0; head; head = head->next, i++) {
        list.nodes[i] = head;
        list.values[i] = head->val;
    }
    return list;
}

/* Leads the tail back to the node at `pos`, unless that is -1. Returns that node. */
static inline struct ListNode *drive_make_cycle(struct drive_list list, int pos) {
    if (pos < -1 || pos >= list.count)
        judge_bad_case("pos must be -1, or an index of the list");
    if (pos == -1)
        return NULL;

    list.nodes[list.count - 1]->next = list.nodes[pos];
    return list.nodes[pos];
}

/* `after_tail` is what the last node should lead to. */
static inline void drive_require_unchanged(struct drive_list list, const struct ListNode *after_tail) {
    for (int i = 0; i < list.count; i++) {
        const struct ListNode *successor = i + 1 < list.count ? list.nodes[i + 1] : after_tail;
        if (list.nodes[i]->next != successor || list.nodes[i]->val != list.values[i])
            judge_fail(drive_words("the list must be left as it was, but its node at %d has been changed", i));
    }
}

/* -1 if the node is not in the list. */
static inline int drive_index_in(struct drive_list list, const struct ListNode *node) {
    for (int i = 0; i < list.count; i++)
        if (list.nodes[i] == node)
            return i;
    return -1;
}

static inline struct TreeNode *drive_search(struct TreeNode *root, int value) {
    if (!root || root->val == value)
        return root;

    struct TreeNode *found = drive_search(root->left, value);
    return found ? found : drive_search(root->right, value);
}

/* The node that a case names by its value. */
static inline struct TreeNode *drive_node_with(struct TreeNode *root, int value) {
    struct TreeNode *node = drive_search(root, value);
    if (!node)
        judge_bad_case(drive_words("no node has the value %d", value));
    return node;
}

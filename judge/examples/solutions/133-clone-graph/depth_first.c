/* Copy each node when it is first met, and find it again by its value. O(nodes + edges) time and space. */
static struct Node *copy_of(const struct Node *node, struct Node **copies) {
    if (copies[node->val])
        return copies[node->val];
    struct Node *copy = copies[node->val] = malloc(sizeof *copy);
    *copy = (struct Node){node->val, node->numNeighbors, malloc(node->numNeighbors * sizeof copy)};
    for (int i = 0; i < node->numNeighbors; i++)
        copy->neighbors[i] = copy_of(node->neighbors[i], copies);
    return copy;
}

struct Node *cloneGraph(struct Node *s) {
    struct Node *copies[101] = {0};
    return s ? copy_of(s, copies) : NULL;
}

/* Row i of adjList holds the neighbours of node i + 1. */
struct drive_walk {
    const struct Node *originals;
    int count;
    const struct Node **copies; /* by value, less one */
};

static void drive_visit(const struct drive_walk *walk, const struct Node *node) {
    if (!node || node->val < 1 || node->val > walk->count)
        judge_fail("the copy has a node that the graph does not");
    const struct Node *original = &walk->originals[node->val - 1], **known = &walk->copies[node->val - 1];
    if (node == original || (node->numNeighbors && node->neighbors == original->neighbors))
        judge_fail("the result shares memory with the original graph");
    if (*known && *known != node)
        judge_fail("a node was copied twice");
    if (*known)
        return;
    *known = node;
    for (int i = 0; i < node->numNeighbors; i++)
        drive_visit(walk, node->neighbors[i]);
}

int **drive(int **adjList, int adjListSize, int *adjListColSize, int *returnSize, int **returnColumnSizes) {
    struct Node *nodes = calloc(adjListSize, sizeof *nodes);
    for (int i = 0; i < adjListSize; i++) {
        nodes[i] = (struct Node){i + 1, adjListColSize[i], calloc(adjListColSize[i], sizeof nodes)};
        for (int j = 0; j < adjListColSize[i]; j++)
            nodes[i].neighbors[j] = &nodes[adjList[i][j] - 1];
    }
    struct drive_walk walk = {nodes, adjListSize, calloc(adjListSize, sizeof nodes)};
    const struct Node *copy = cloneGraph(adjListSize ? nodes : NULL);
    if (copy || adjListSize)
        drive_visit(&walk, copy);
    if (copy && copy->val != 1)
        judge_fail("the result is not the copy of the node given");

    int **rows = calloc(adjListSize, sizeof *rows);
    *returnColumnSizes = calloc(adjListSize, sizeof(int));
    *returnSize = adjListSize;
    for (int i = 0; i < adjListSize; i++) {
        if (!walk.copies[i])
            judge_fail("a node is missing from the copy");
        int degree = (*returnColumnSizes)[i] = walk.copies[i]->numNeighbors;
        rows[i] = calloc(degree, sizeof(int));
        for (int j = 0; j < degree; j++)
            rows[i][j] = walk.copies[i]->neighbors[j]->val;
    }
    return rows;
}

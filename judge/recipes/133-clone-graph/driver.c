/* Row i of adjList holds the neighbours of node i + 1. The answer is the copy, in the same form. */
#include "drive_addresses.h"

struct drive_walk {
    struct drive_addresses originals;
    const struct Node **copies; /* by value, less one */
};

static struct Node **drive_build(int **adjList, int node_count, const int *degrees) {
    struct Node **nodes = drive_allocate(node_count, sizeof *nodes);
    for (int i = 0; i < node_count; i++)
        nodes[i] = calloc(1, sizeof **nodes);

    for (int i = 0; i < node_count; i++) {
        nodes[i]->val = i + 1;
        nodes[i]->numNeighbors = degrees[i];
        nodes[i]->neighbors = degrees[i] ? calloc((size_t)degrees[i], sizeof *nodes) : NULL;
        for (int j = 0; j < degrees[i]; j++) {
            if (adjList[i][j] < 1 || adjList[i][j] > node_count)
                judge_bad_case("a neighbour must be from 1 to the number of rows");
            nodes[i]->neighbors[j] = nodes[adjList[i][j] - 1];
        }
    }
    return nodes;
}

static void drive_visit(const struct drive_walk *walk, const struct Node *node) {
    if (!node)
        judge_fail("the copy has NULL in place of a node");
    if (drive_addresses_find(walk->originals, node) >= 0)
        judge_fail("the copy shares a node with the original");
    if (node->val < 1 || node->val > walk->originals.count)
        judge_fail(drive_words("the copy has a node %d, which the original lacks", node->val));
    if (node->numNeighbors < 0)
        judge_fail(drive_words("the copy of the node %d has %d neighbours", node->val, node->numNeighbors));

    const struct Node **known = &walk->copies[node->val - 1];
    if (*known && *known != node)
        judge_fail(drive_words("the node %d has been copied twice", node->val));
    if (*known)
        return;

    *known = node;
    for (int i = 0; i < node->numNeighbors; i++)
        drive_visit(walk, node->neighbors[i]);
}

int **drive(int **adjList, int adjListSize, int *adjListColSize, int *returnSize, int **returnColumnSizes) {
    struct Node **nodes = drive_build(adjList, adjListSize, adjListColSize);
    struct drive_walk walk = {.originals = drive_addresses_new(adjListSize),
                              .copies = drive_allocate(adjListSize, sizeof *nodes)};
    for (int i = 0; i < adjListSize; i++)
        drive_addresses_add(&walk.originals, nodes[i]);
    drive_addresses_sort(walk.originals);

    const struct Node *copy = cloneGraph(nodes[0]);
    if (copy || adjListSize)
        drive_visit(&walk, copy);
    if (copy && copy->val != 1)
        judge_fail("it should return the copy of the node that it was given");

    int **rows = drive_allocate(adjListSize, sizeof *rows);
    *returnColumnSizes = drive_allocate(adjListSize, sizeof(int));
    *returnSize = adjListSize;
    for (int i = 0; i < adjListSize; i++) {
        if (!walk.copies[i])
            judge_fail(drive_words("the copy lacks the node %d", i + 1));

        (*returnColumnSizes)[i] = walk.copies[i]->numNeighbors;
        rows[i] = drive_allocate(walk.copies[i]->numNeighbors, sizeof(int));
        for (int j = 0; j < walk.copies[i]->numNeighbors; j++)
            rows[i][j] = walk.copies[i]->neighbors[j]->val;
    }
    return rows;
}

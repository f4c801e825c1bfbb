/* A connected graph: a tree, and then more edges. */
#include "draw.h"

enum { NODES_MAX = 100 };

static void print_input(int size) {
    int count = one_in(50) ? 0 : clamp(size, 1, NODES_MAX);
    int sparseness = one_in(2) ? count * count : between(1, 4);
    bool is_path = one_in(4);
    bool are_joined[NODES_MAX][NODES_MAX] = {0};
    for (int node = 1; node < count; node++) {
        int parent = is_path ? node - 1 : between(0, node - 1);
        for (int other = 0; other < node; other++) {
            are_joined[node][other] = other == parent || one_in(sparseness);
            are_joined[other][node] = are_joined[node][other];
        }
    }

    fputs("{\"adjList\":[", stdout);
    for (int node = 0; node < count; node++) {
        int neighbours[NODES_MAX];
        int degree = 0;
        for (int other = 0; other < count; other++)
            if (are_joined[node][other])
                neighbours[degree++] = other + 1;

        fputs(node ? "," : "", stdout);
        print_ints(neighbours, degree);
    }
    fputs("]}", stdout);
}

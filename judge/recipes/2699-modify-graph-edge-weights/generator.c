/* A connected graph in which many weights are free, with a target that is often within reach. */
#include "draw.h"

static void print_input(int size) {
    int node_count = between(2, clamp(size + 1, 2, 100));
    int heaviest = one_in(2) ? 5 : 10000000;
    int free_odds = between(1, 4);
    int edge_odds = between(1, node_count);
    int *labels = new_permutation(0, node_count);

    /* Each node is joined to one before it, and perhaps to more. */
    printf("[%d,[", node_count);
    for (int node = 1; node < node_count; node++) {
        int parent = one_in(2) ? node - 1 : between(0, node - 1);
        for (int other = 0; other < node; other++) {
            if (other != parent && !one_in(edge_odds))
                continue;
            int weight = one_in(free_odds) ? -1 : between(1, heaviest);
            printf("%s[%d,%d,%d]", node > 1 ? "," : "", labels[node], labels[other], weight);
        }
    }

    int source = between(0, node_count - 1);
    int destination = (source + between(1, node_count - 1)) % node_count;
    int farthest = heaviest * (one_in(4) ? 100 : 3);
    printf("],%d,%d,%d]", source, destination, between(1, farthest));
    free(labels);
}

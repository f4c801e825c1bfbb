/* The pairs are the steps of one walk, which takes no step twice. */
#include "draw.h"

static void print_input(int size) {
    int most_steps = clamp(size, 1, 100000);
    int node_count = one_in(3) ? most_steps + 1 : between(2, most_steps + 1);
    int spacing = one_in(2) ? 1 : 1000000000 / node_count;
    int *labels = new_permutation(0, node_count);
    int *departures = new_ints(node_count);
    int *walk = new_ints(most_steps + 1);

    /* The nth departure from a node goes n nodes on, round the ring. */
    int count = 0;
    int node = 0;
    walk[0] = labels[node] * spacing;
    while (count < most_steps && departures[node] < node_count - 1) {
        departures[node]++;
        node = (node + departures[node]) % node_count;
        walk[++count] = labels[node] * spacing;
    }

    fputs("{\"pairs\":", stdout);
    print_pairs(walk, walk + 1, count);
    putchar('}');
    free(labels);
    free(departures);
    free(walk);
}

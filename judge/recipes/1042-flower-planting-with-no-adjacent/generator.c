/* Gardens with at most three paths each. Near gardens are joined, so that small cliques come up. */
#include "draw.h"

static void print_input(int size) {
    int count = clamp(size, 1, 10000);
    int reach = one_in(2) ? 3 : 12;
    int odds = between(1, 3);
    int *labels = new_permutation(1, count);
    int *degrees = new_ints(count);
    int *firsts = new_ints(2 * count);
    int *seconds = new_ints(2 * count);

    int path_count = 0;
    for (int from = 0; from < count; from++) {
        for (int to = from + 1; to < count && to <= from + reach; to++) {
            if (degrees[from] == 3 || degrees[to] == 3 || !one_in(odds))
                continue;
            degrees[from]++;
            degrees[to]++;
            firsts[path_count] = labels[from];
            seconds[path_count++] = labels[to];
        }
    }

    printf("[%d,", count);
    print_pairs(firsts, seconds, path_count);
    putchar(']');
    free(labels);
    free(degrees);
    free(firsts);
    free(seconds);
}

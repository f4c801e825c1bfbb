/* The edges are those of a grid. */
#include "draw.h"

static void print_input(int size) {
    int most = clamp(size, 2, 50000);
    int height = between(1, (int)sqrt(most));
    int width = most / height;
    int *labels = new_permutation(0, height * width);
    int *lows = new_ints(2 * most);
    int *highs = new_ints(2 * most);

    int count = 0;
    for (int cell = 0; cell < height * width; cell++) {
        const int neighbours[] = {cell % width ? cell - 1 : -1, cell - width};
        for (int i = 0; i < 2; i++) {
            if (neighbours[i] < 0)
                continue;
            bool is_low = labels[cell] < labels[neighbours[i]];
            lows[count] = labels[is_low ? cell : neighbours[i]];
            highs[count] = labels[is_low ? neighbours[i] : cell];
            count++;
        }
    }

    printf("[%d,", height * width);
    print_pairs(lows, highs, count);
    putchar(']');
    free(labels);
    free(lows);
    free(highs);
}

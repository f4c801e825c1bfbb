/* The sums are those of the subsets of some array. */
#include "draw.h"

static void print_input(int size) {
    int count = size > 1000 ? 15 : between(1, clamp(size, 1, 8));
    int most = one_in(2) ? 3 : 10000 / count;
    int *sums = new_ints(1 << count);
    for (int i = 0; i < count; i++) {
        int item = between(-most, most);
        for (int subset = 0; subset < 1 << i; subset++)
            sums[subset | 1 << i] = sums[subset] + item;
    }

    shuffle(sums, 1 << count);
    printf("[%d,", count);
    print_ints(sums, 1 << count);
    putchar(']');
    free(sums);
}

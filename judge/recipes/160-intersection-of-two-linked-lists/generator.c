/* Two lists that end alike, and may share that end. */
#include "draw.h"

static void print_input(int size) {
    int most = clamp(size, 1, 30000);
    int largest = one_in(2) ? 2 : 100000;
    int lengths[] = {one_in(2) ? most : between(1, most), one_in(2) ? most : between(1, most)};
    int shared = one_in(4) ? 0 : between(1, clamp(lengths[0], 1, lengths[1]));

    int *lists[2];
    for (int side = 0; side < 2; side++) {
        lists[side] = new_ints(lengths[side]);
        for (int i = 0; i < lengths[side]; i++)
            lists[side][i] = between(1, largest);
    }
    const int *tail = lists[0] + lengths[0] - shared;
    memcpy(lists[1] + lengths[1] - shared, tail, (size_t)shared * sizeof *tail);

    printf("[%d", shared ? tail[0] : 0);
    for (int side = 0; side < 2; side++) {
        putchar(',');
        print_ints(lists[side], lengths[side]);
        free(lists[side]);
    }
    printf(",%d,%d]", lengths[0] - shared, lengths[1] - shared);
}

/* The people can be grouped. */
#include "draw.h"

static void print_input(int size) {
    int count = clamp(size, 1, 500);
    int largest = between(1, count);
    int *sizes = new_ints(count);
    for (int next = 0; next < count;) {
        int group = clamp(between(1, largest), 1, count - next);
        for (int i = 0; i < group; i++)
            sizes[next++] = group;
    }

    shuffle(sizes, count);
    print_ints(sizes, count);
    free(sizes);
}

/* Trees from a chain to a star, at most 1,000 deep. */
#include "draw.h"

enum { DEPTH_MAX = 1000 };

static void print_input(int size) {
    int count = one_in(50) ? 0 : clamp(size, 1, 10000);
    int widths[] = {1, 3, count};
    int widest = widths[between(0, 2)];
    int least = count > DEPTH_MAX ? (count + DEPTH_MAX - 2) / (DEPTH_MAX - 1) : 1;

    fputs("{\"root\":[", stdout);
    if (count)
        printf("%d", between(0, 10000));

    /* The last node of a level makes sure that the next level has enough. */
    int made = 1;
    int level_end = 1;
    for (int parent = 0; made < count; parent++) {
        int children = between(0, widest);
        if (parent + 1 == level_end && made + children < level_end + least)
            children = level_end + least - made;

        fputs(",null", stdout);
        for (int i = 0; i < children && made < count; i++, made++)
            printf(",%d", between(0, 10000));
        if (parent + 1 == level_end)
            level_end = made;
    }
    fputs("]}", stdout);
}

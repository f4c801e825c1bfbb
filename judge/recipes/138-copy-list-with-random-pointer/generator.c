/* Nodes whose random pointers lead anywhere, or nowhere. */
#include "draw.h"

static void print_input(int size) {
    int count = one_in(50) ? 0 : clamp(size, 1, 1000);
    int largest = one_in(2) ? 1 : 10000;
    fputs("{\"head\":[", stdout);
    for (int i = 0; i < count; i++) {
        printf("%s[%d,", i ? "," : "", between(-largest, largest));
        if (one_in(4))
            fputs("null]", stdout);
        else
            printf("%d]", between(0, count - 1));
    }
    fputs("]}", stdout);
}

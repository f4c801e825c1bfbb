/* Calls that nest, in the order of time. One may end in the unit of time in which it starts. */
#include "draw.h"

static void print_input(int size) {
    int calls_left = clamp((size + 1) / 2, 1, 250);
    int function_count = between(1, clamp(size, 1, 100));
    int longest_gap = one_in(4) ? 1000000 : 2;
    int *running = new_ints(calls_left);
    int depth = 0;
    int free_from = 0;

    printf("[%d,[", function_count);
    for (const char *separator = ""; calls_left || depth; separator = ",") {
        bool starts = !depth || (calls_left && one_in(2));
        int time = free_from + between(0, longest_gap);
        if (starts) {
            calls_left--;
            running[depth++] = between(0, function_count - 1);
            printf("%s\"%d:start:%d\"", separator, running[depth - 1], time);
        }
        if (!starts || one_in(4))
            printf(",\"%d:end:%d\"", running[--depth], time);
        free_from = time + 1;
    }
    fputs("]]", stdout);
    free(running);
}

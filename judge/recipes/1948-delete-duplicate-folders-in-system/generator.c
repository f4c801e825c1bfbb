/* The paths of a tree of folders, in any order. There are few names, so that some folders have the same content. */
#include "draw.h"

enum { DEPTH_MAX = 9, NAMES_MAX = 26 };

static void print_path(const int *parents, const int *names, int folder) {
    if (parents[folder]) {
        print_path(parents, names, parents[folder]);
        putchar(',');
    }
    printf("\"%c\"", 'a' + names[folder]);
}

/* Folder 0 is the root, which has no path. A folder's children take the names in turn. */
static void print_input(int size) {
    int count = clamp(size, 1, 20000);
    int most_children = between(4, one_in(2) ? 4 : NAMES_MAX);
    int *parents = new_ints(count);
    int *names = new_ints(count);
    int *depths = new_ints(count);
    int *children = new_ints(count);
    for (int folder = 1; folder <= count; folder++) {
        int parent;
        do
            parent = between(0, folder - 1);
        while (children[parent] == most_children || depths[parent] == DEPTH_MAX);
        parents[folder] = parent;
        depths[folder] = depths[parent] + 1;
        names[folder] = children[parent]++;
    }

    int *order = new_permutation(1, count);
    fputs("{\"paths\":[", stdout);
    for (int i = 0; i < count; i++) {
        fputs(i ? ",[" : "[", stdout);
        print_path(parents, names, order[i]);
        putchar(']');
    }
    fputs("]}", stdout);
    free(order);
    free(children);
    free(depths);
    free(names);
    free(parents);
}

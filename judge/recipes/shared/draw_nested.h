/* Nested lists of integers, for generators. */
#pragma once

#include "draw.h"

enum { NESTED_DEPTH_MAX = 20 };

static inline void print_integer(void) {
    printf("%d", one_in(2) ? between(-9, 9) : between(-1000000, 1000000));
}

/* It has `size` integers and lists in all, and at most `width` of its own. */
static inline void print_list(int size, int width, int depth) {
    putchar('[');
    for (int i = 0; size > 0 && i < width; i++) {
        fputs(i ? "," : "", stdout);
        size--;
        if (depth == NESTED_DEPTH_MAX || one_in(2)) {
            print_integer();
            continue;
        }

        int inside = between(0, size);
        print_list(inside, width, depth + 1);
        size -= inside;
    }
    putchar(']');
}

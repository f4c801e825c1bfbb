/* One integer, or a list of integers and lists, as a string. */
#include "draw_nested.h"

static void print_input(int size) {
    putchar('"');
    if (size == 1 && one_in(2))
        print_integer();
    else
        print_list(clamp(size - 1, 0, 5000), INT_MAX, 1);
    putchar('"');
}

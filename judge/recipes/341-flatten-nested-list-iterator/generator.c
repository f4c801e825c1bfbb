/* A list of up to 500 items, some of them lists. */
#include "draw_nested.h"

static void print_input(int size) {
    fputs("{\"nestedList\":", stdout);
    print_list(clamp(size, 1, 5000), 500, 1);
    putchar('}');
}

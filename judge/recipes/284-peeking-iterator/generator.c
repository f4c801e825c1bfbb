/* Calls that never go past the last number. */
#include "draw.h"

static void print_input(int size) {
    int call_count = clamp(size, 1, 1000);
    int number_count = between(1, one_in(2) ? call_count : 1 + call_count / 4);

    fputs("[[\"PeekingIterator\"", stdout);
    for (int i = 0, left = number_count; i < call_count; i++) {
        static const char *const methods[] = {"hasNext", "peek", "next"};
        int method = left ? between(0, 2) : 0;
        if (method == 2)
            left--;
        printf(",\"%s\"", methods[method]);
    }

    fputs("],[[[", stdout);
    for (int i = 0; i < number_count; i++)
        printf("%s%d", i ? "," : "", between(1, 1000));
    fputs("]]", stdout);
    for (int i = 0; i < call_count; i++)
        fputs(",[]", stdout);
    fputs("]]", stdout);
}

/* A well-formed expression in which nothing overflows, and nothing is divided by 0. */
#include "draw.h"

/* Of a sum and a difference, one always fits. Returns the operator that it chose. */
static char operate(long long *left, long long right) {
    for (;;) {
        const long long results[] = {*left + right, *left - right, *left * right, right ? *left / right : LLONG_MAX};
        int choice = between(0, 3);
        if (llabs(results[choice]) <= INT_MAX) {
            *left = results[choice];
            return "+-*/"[choice];
        }
    }
}

static void print_input(int size) {
    int operands_left = clamp((size + 1) / 2, 1, 5000);
    int largest = one_in(2) ? 5 : 200;
    long long *stack = calloc((size_t)operands_left, sizeof *stack);
    int height = 0;

    fputs("{\"tokens\":[", stdout);
    while (operands_left || height > 1) {
        fputs(height ? "," : "", stdout);
        if (height < 2 || (operands_left && one_in(2))) {
            stack[height] = between(-largest, largest);
            printf("\"%lld\"", stack[height++]);
            operands_left--;
        } else {
            height--;
            printf("\"%c\"", operate(&stack[height - 1], stack[height]));
        }
    }
    fputs("]}", stdout);
    free(stack);
}

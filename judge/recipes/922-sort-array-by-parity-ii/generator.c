/* As many even numbers as odd ones, which chance alone seldom gives a long array. */
#include "draw.h"

static void print_input(int size) {
    int count = 2 * clamp((size + 1) / 2, 1, 10000);
    int most_half = one_in(3) ? 2 : 499;
    bool odd_ones_first = one_in(2);
    int *nums = new_ints(count);
    for (int i = 0; i < count; i++)
        nums[i] = 2 * between(0, most_half) + ((i < count / 2) == odd_ones_first);
    if (!one_in(4))
        shuffle(nums, count);

    putchar('[');
    print_ints(nums, count);
    putchar(']');
    free(nums);
}

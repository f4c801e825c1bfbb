/* The pairs are the neighbours in an array of different numbers. */
#include "draw.h"

static void print_input(int size) {
    int count = clamp(size, 1, 99999);
    int *nums = new_permutation(one_in(2) ? -count / 2 : between(-100000, 100000 - count), count + 1);
    int *firsts = new_ints(count);
    int *seconds = new_ints(count);
    for (int i = 0; i < count; i++) {
        int turn = between(0, 1);
        firsts[i] = nums[i + turn];
        seconds[i] = nums[i + 1 - turn];
    }

    fputs("{\"adjacentPairs\":", stdout);
    print_pairs(firsts, seconds, count);
    putchar('}');
    free(nums);
    free(firsts);
    free(seconds);
}

/* Two of the sorted numbers add up to the target. */
#include "draw_pair_sum.h"

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static void print_input(int size) {
    int count = clamp(size, 2, 30000);
    int *nums = new_ints(count);
    int target = draw_pair_sum(nums, count, one_in(2) ? clamp(count + 8, 0, 1000) : 1000);
    qsort(nums, (size_t)count, sizeof *nums, compare_ints);

    putchar('[');
    print_ints(nums, count);
    printf(",%d]", target);
    free(nums);
}

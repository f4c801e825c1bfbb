/* Two of the numbers add up to the target, often the last two. */
#include "draw_pair_sum.h"

static void print_input(int size) {
    int count = clamp(size, 2, 10000);
    int *nums = new_ints(count);
    int target = draw_pair_sum(nums, count, one_in(2) ? count + 8 : 1000000000);
    if (one_in(3)) {
        for (int i = 0; i < 2; i++) {
            int item = nums[1 - i];
            nums[1 - i] = nums[count - 1 - i];
            nums[count - 1 - i] = item;
        }
    } else {
        shuffle(nums, count);
    }

    putchar('[');
    print_ints(nums, count);
    printf(",%d]", target);
    free(nums);
}

/* The numbers come in pairs that are all the same even distance apart. */
#include "draw.h"

static void print_input(int size) {
    int count = 2 * clamp(size / 2, 1, 1000);
    int most = one_in(2) ? count + 4 : 1000000000;
    int distance = 2 * between(1, most / 4);
    int *nums = new_ints(count);
    for (int i = 0; i < count; i += 2) {
        nums[i] = between(1, most - distance);
        nums[i + 1] = nums[i] + distance;
    }

    shuffle(nums, count);
    print_ints(nums, count);
    free(nums);
}

/* The numbers from 1 on, some of them replaced by one that is repeated. */
#include "draw.h"

static void print_input(int size) {
    int count = clamp(size, 1, 100000);
    int *nums = new_permutation(1, count);
    int copies = one_in(2) ? 0 : between(0, count - 1);
    for (int i = 1; i <= copies; i++)
        nums[i] = nums[0];
    nums[count] = nums[0];

    shuffle(nums, count + 1);
    print_ints(nums, count + 1);
    free(nums);
}

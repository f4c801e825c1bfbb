/* Arrays in which two numbers, and seldom any others, add up to a target, for generators. */
#pragma once

#include "draw.h"

/* Returns the target, which is within twice `most`. The other numbers all leave the remainder 1 by 4, and the target
 * does not leave 2, so no two of them make it. */
static inline int draw_pair_sum(int *nums, int count, int most) {
    int first = between(-most, most);
    int second = one_in(4) ? first : between(-most, most);
    bool is_loose = count < 8 || ((first + second) & 3) == 2;
    for (int i = 2; i < count; i++) {
        do
            nums[i] = is_loose ? between(-most, most) : (between(-most + 4, most - 4) & ~3) + 1;
        while (nums[i] == first || nums[i] == second);
    }

    nums[0] = first;
    nums[1] = second;
    return first + second;
}

/* The product of every subarray fits an int. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = ints_input(input, 0);
    long long size = 1;
    for (int i = 0; i < nums.count && size <= INT_MAX; i++)
        size = nums.at[i] ? size * llabs(nums.at[i]) : 1;
    return size <= INT_MAX;
}

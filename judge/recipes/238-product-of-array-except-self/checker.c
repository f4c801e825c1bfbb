/* The product of every prefix, of every suffix, and of all but any one number fits an int. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = ints_input(input, 0);
    double *after = scratch(nums.count + 1, sizeof *after);
    after[nums.count] = 1;
    for (int i = nums.count - 1; i >= 0; i--) {
        after[i] = after[i + 1] * (double)llabs(nums.at[i]);
        if (after[i] > INT_MAX)
            return false;
    }

    double before = 1;
    for (int i = 0; i < nums.count; i++) {
        if (before * after[i + 1] > INT_MAX)
            return false;
        before *= (double)llabs(nums.at[i]);
        if (before > INT_MAX)
            return false;
    }
    return true;
}

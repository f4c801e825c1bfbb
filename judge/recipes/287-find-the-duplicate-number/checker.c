/* Only one value is repeated. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = sorted(ints_input(input, 0));
    int repeats = 0;
    for (int i = 1; i < nums.count; i++)
        if (nums.at[i] == nums.at[i - 1])
            repeats++;
    return repeats > 0 && repeats == most_repeats(nums) - 1;
}

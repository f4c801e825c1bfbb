/* One value fills more than half of the array. */
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    struct ints nums = ints_input(input, 0);
    return 2 * most_repeats(nums) > nums.count;
}

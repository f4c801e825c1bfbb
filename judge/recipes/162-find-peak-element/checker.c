/* The index of any peak will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(input, 0);
    long long peak = number_of(answer);
    if (peak < 0 || peak >= nums.count)
        refuse("%lld is not an index of the array", peak);

    if (peak > 0 && nums.at[peak - 1] >= nums.at[peak])
        refuse("the item at %lld is not above the one before it", peak);
    if (peak + 1 < nums.count && nums.at[peak + 1] >= nums.at[peak])
        refuse("the item at %lld is not above the one after it", peak);
}

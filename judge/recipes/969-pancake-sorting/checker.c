/* Any sequence of at most ten flips for each item will do, if it sorts the array. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints stack = ints_input(input, 0);
    struct ints flips = ints_of(answer);
    if (flips.count > 10 * stack.count)
        refuse("it flips more than %d times", 10 * stack.count);
    require_range(flips, 1, stack.count);

    for (int i = 0; i < flips.count; i++) {
        for (long long low = 0, high = flips.at[i] - 1; low < high; low++, high--) {
            long long item = stack.at[low];
            stack.at[low] = stack.at[high];
            stack.at[high] = item;
        }
    }
    if (!are_equal(stack, sorted(stack)))
        refuse("its flips do not sort the array");
}

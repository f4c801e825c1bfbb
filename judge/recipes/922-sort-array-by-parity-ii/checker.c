/* Any arrangement in which each number is as even or odd as its index will do. */
#include "check.h"
#include "promise.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_rearrangement(nums, ints_input(input, 0));
    for (int i = 0; i < nums.count; i++)
        if ((nums.at[i] - i) % 2 != 0)
            refuse("%lld stands at the %s index %d", nums.at[i], i % 2 ? "odd" : "even", i);
}

static bool keeps_promise(const cJSON *input) {
    struct ints nums = ints_input(input, 0);
    int even_count = 0;
    for (int i = 0; i < nums.count; i++)
        if (nums.at[i] % 2 == 0)
            even_count++;
    return 2 * even_count == nums.count;
}

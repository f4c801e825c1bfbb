/* shuffle may give any order, but each as often as any other. */
#include "calls.h"

enum { PLACES_TESTED = 3 };

/* Numbers the ways to fill the first few places. */
static void add_order(struct spread *spread, struct ints nums) {
    long long rank = 0;
    long long ways = 1;
    for (int i = 0; i < nums.count && i < PLACES_TESTED; i++) {
        struct ints rest = {.count = nums.count - i, .at = nums.at + i};
        rank = rank * rest.count + count_below(sorted(rest), nums.at[i]);
        ways *= rest.count;
    }
    spread_add(spread, rank, 1, ways);
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints original = ints_input(constructor_arguments(input), 0);
    bool are_distinct = most_repeats(original) == 1;
    struct spread spread = {0};
    for (struct call call = first_call(input, answer); call.name; next_call(&call)) {
        struct ints nums = ints_of(call.answer);
        if (is_named(call, "reset") && !are_equal(nums, original))
            refuse_call(call, "it does not give the original order");
        if (!are_equal(sorted(nums), sorted(original)))
            refuse_call(call, "it does not hold the same items as the array");

        if (is_named(call, "shuffle") && are_distinct)
            add_order(&spread, nums);
    }
    require_fair(&spread);
}

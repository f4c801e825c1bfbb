/* Any arrangement that goes strictly up and down in turn will do. */
#include "check.h"
#include "promise.h"

/* The first index that goes the wrong way, or 0. */
static int find_flaw(struct ints nums) {
    for (int i = 1; i < nums.count; i++) {
        long long rise = nums.at[i] - nums.at[i - 1];
        if (i % 2 ? rise <= 0 : rise >= 0)
            return i;
    }
    return 0;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_of(answer);
    require_rearrangement(nums, ints_input(input, 0));
    int flaw = find_flaw(nums);
    if (flaw)
        refuse("the item at %d should be %s the one before it", flaw, flaw % 2 ? "above" : "below");
}

static bool keeps_promise(const cJSON *input) {
    /* If any arrangement does, so does the one that takes both halves from their tops. */
    struct ints ascending = sorted(ints_input(input, 0));
    struct ints best = zeros(ascending.count);
    for (int i = 0; i < best.count; i++) {
        int top = i % 2 ? best.count - 1 : (best.count - 1) / 2;
        best.at[i] = ascending.at[top - i / 2];
    }
    return !find_flaw(best);
}

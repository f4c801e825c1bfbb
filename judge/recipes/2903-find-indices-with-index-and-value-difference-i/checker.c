/* Any two indices will do that are far enough apart, both in place and in value. */
#include "check.h"

/* Among items that far apart or farther; -1 if there are none. */
static long long widest_value_gap(struct ints nums, long long index_gap) {
    long long least = INT_MAX;
    long long greatest = INT_MIN;
    long long widest = -1;
    for (long long i = index_gap; i < nums.count; i++) {
        least = lesser(least, nums.at[i - index_gap]);
        greatest = greater(greatest, nums.at[i - index_gap]);
        widest = greater(widest, greater(nums.at[i] - least, greatest - nums.at[i]));
    }
    return widest;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = ints_input(input, 0);
    long long index_gap = number_input(input, 1);
    long long value_gap = number_input(input, 2);
    struct ints pair = ints_of(answer);
    require_count(pair.count, 2);
    if (pair.at[0] == -1 && pair.at[1] == -1) {
        require_impossible(widest_value_gap(nums, index_gap) >= value_gap);
        return;
    }

    require_range(pair, 0, nums.count - 1);
    if (llabs(pair.at[0] - pair.at[1]) < index_gap)
        refuse("the indices are too near each other");
    if (llabs(nums.at[pair.at[0]] - nums.at[pair.at[1]]) < value_gap)
        refuse("the values are too near each other");
}

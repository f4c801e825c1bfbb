/* Any largest subset in which each number divides the greater ones will do, in any order. */
#include "check.h"

static long long longest_chain(struct ints ascending) {
    struct ints ending_at = filled(ascending.count, 1);
    long long longest = 0;
    for (int i = 0; i < ascending.count; i++) {
        for (int j = 0; j < i; j++)
            if (ascending.at[i] % ascending.at[j] == 0)
                ending_at.at[i] = greater(ending_at.at[i], ending_at.at[j] + 1);
        longest = greater(longest, ending_at.at[i]);
    }
    return longest;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints nums = sorted(ints_input(input, 0));
    struct ints chosen = sorted(ints_of(answer));
    if (!is_subsequence(chosen, nums))
        refuse("it is not a subset of the input");

    for (int i = 1; i < chosen.count; i++)
        if (chosen.at[i] % chosen.at[i - 1] != 0)
            refuse("%lld does not divide %lld", chosen.at[i - 1], chosen.at[i]);
    require_count(chosen.count, longest_chain(nums));
}

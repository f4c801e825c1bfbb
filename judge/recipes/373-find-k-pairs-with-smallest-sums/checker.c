/* Pairs with equal sums may be chosen in any way, and come in any order. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints firsts = sorted(ints_input(input, 0));
    struct ints seconds = sorted(ints_input(input, 1));
    struct grid pairs = grid_of(answer);
    require_count(pairs.count, lesser(number_input(input, 2), (long long)firsts.count * seconds.count));
    require_widths(pairs, 2);
    if (!pairs.count)
        return;

    struct ints keys = sorted(pair_keys(pairs));
    struct ints sums = zeros(pairs.count);
    for (int i = 0; i < pairs.count; i++) {
        const long long *pair = pairs.rows[i].at;
        long long ways = (long long)count_equal(firsts, pair[0]) * count_equal(seconds, pair[1]);
        if (count_equal(keys, pair_key(pair[0], pair[1])) > ways)
            refuse("it holds [%lld,%lld] more often than the arrays allow", pair[0], pair[1]);
        sums.at[i] = pair[0] + pair[1];
    }

    sums = sorted(sums);
    long long greatest = sums.at[sums.count - 1];
    long long smaller = 0;
    for (int i = 0; i < firsts.count; i++)
        smaller += count_below(seconds, greatest - firsts.at[i]);
    if (smaller != count_below(sums, greatest))
        refuse("it leaves out a pair whose sum is below %lld", greatest);
}

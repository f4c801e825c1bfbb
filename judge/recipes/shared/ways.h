/* Counting the ways to make a sum of coins, for checkers. */
#pragma once

#include "promise.h"

/* Each coin may be used any number of times, and the order does not count. */
static inline double count_ways(struct ints coins, long long sum) {
    double *ways = scratch(sum + 1, sizeof *ways);
    ways[0] = 1;
    for (int i = 0; i < coins.count; i++)
        for (long long part = coins.at[i]; part <= sum; part++)
            ways[part] += ways[part - coins.at[i]];
    return ways[sum];
}

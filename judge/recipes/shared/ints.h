/* Questions about arrays of numbers. */
#pragma once

#include "values.h"

static inline int compare_numbers(const void *a, const void *b) {
    long long left = *(const long long *)a;
    long long right = *(const long long *)b;
    return (left > right) - (left < right);
}

static inline struct ints sorted(struct ints ints) {
    struct ints copy = zeros(ints.count);
    for (int i = 0; i < ints.count; i++)
        copy.at[i] = ints.at[i];
    qsort(copy.at, (size_t)copy.count, sizeof *copy.at, compare_numbers);
    return copy;
}

/* How many items of a sorted array are below the value. */
static inline int count_below(struct ints ascending, long long value) {
    int low = 0;
    int high = ascending.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (ascending.at[middle] < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline int count_equal(struct ints ascending, long long value) {
    return count_below(ascending, value + 1) - count_below(ascending, value);
}

/* How often the commonest value occurs. */
static inline int most_repeats(struct ints ints) {
    struct ints ascending = sorted(ints);
    int most = 0;
    int run = 0;
    for (int i = 0; i < ascending.count; i++) {
        run = i > 0 && ascending.at[i] == ascending.at[i - 1] ? run + 1 : 1;
        if (run > most)
            most = run;
    }
    return most;
}

static inline long long sum_of(struct ints ints) {
    long long sum = 0;
    for (int i = 0; i < ints.count; i++)
        sum += ints.at[i];
    return sum;
}

static inline bool are_equal(struct ints a, struct ints b) {
    return a.count == b.count && memcmp(a.at, b.at, (size_t)a.count * sizeof *a.at) == 0;
}

static inline bool is_subsequence(struct ints part, struct ints whole) {
    int matched = 0;
    for (int i = 0; i < whole.count && matched < part.count; i++)
        if (whole.at[i] == part.at[matched])
            matched++;
    return matched == part.count;
}

/* A grid's items, row after row. */
static inline struct ints cells_of(struct grid grid) {
    long long count = 0;
    for (int row = 0; row < grid.count; row++)
        count += grid.rows[row].count;

    struct ints cells = zeros(count);
    cells.count = 0;
    for (int row = 0; row < grid.count; row++)
        for (int column = 0; column < grid.rows[row].count; column++)
            cells.at[cells.count++] = grid.rows[row].at[column];
    return cells;
}

/* One number for two ints, so that pairs can be sorted and compared. */
static inline long long pair_key(long long first, long long second) {
    return first * (1LL << 32) + (uint32_t)second;
}

/* Each row has at least two items. */
static inline struct ints pair_keys(struct grid pairs) {
    struct ints keys = zeros(pairs.count);
    for (int i = 0; i < pairs.count; i++)
        keys.at[i] = pair_key(pairs.rows[i].at[0], pairs.rows[i].at[1]);
    return keys;
}

/* The same for a pair whose order does not count. */
static inline long long edge_key(long long a, long long b) {
    return pair_key(lesser(a, b), greater(a, b));
}

static inline struct ints edge_keys(struct grid edges) {
    struct ints keys = zeros(edges.count);
    for (int i = 0; i < edges.count; i++)
        keys.at[i] = edge_key(edges.rows[i].at[0], edges.rows[i].at[1]);
    return keys;
}

/* The frame of a recipe's `check`. The checker defines `examine`, which returns only if the answer is right.
 *
 * It works that out from the input alone, so a case needs no stored answer, and `stress` no reference. */
#pragma once

#include "ints.h"

#include <setjmp.h>
#include <stdarg.h>

static void examine(const cJSON *input, const cJSON *answer);

static struct {
    jmp_buf escape;
    char *why;
    size_t why_size;
} refusal;

static inline _Noreturn __attribute__((format(printf, 1, 2))) void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal.why, refusal.why_size, format, arguments);
    va_end(arguments);
    longjmp(refusal.escape, 1);
}

bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size);
bool check(const cJSON *input, const cJSON *expected, const cJSON *actual, char *why, size_t why_size) {
    (void)expected;
    free_scratch();
    refusal.why = why;
    refusal.why_size = why_size;
    if (setjmp(refusal.escape))
        return false;

    examine(input, actual);
    return true;
}

/* For an answer which says that there is none. */
static inline void require_impossible(bool is_possible) {
    if (is_possible)
        refuse("it says that there is no answer, but there is one");
}

static inline void require_count(long long count, long long wanted) {
    if (count != wanted)
        refuse("its length is %lld, and should be %lld", count, wanted);
}

static inline void require_widths(struct grid grid, long long width) {
    for (int row = 0; row < grid.count; row++)
        if (grid.rows[row].count != width)
            refuse("row %d has %d items, and should have %lld", row, grid.rows[row].count, width);
}

static inline void require_range(struct ints ints, long long least, long long most) {
    for (int i = 0; i < ints.count; i++)
        if (ints.at[i] < least || ints.at[i] > most)
            refuse("it holds %lld, which is not from %lld to %lld", ints.at[i], least, most);
}

static inline void require_distinct(struct ints ints) {
    struct ints ascending = sorted(ints);
    for (int i = 1; i < ascending.count; i++)
        if (ascending.at[i] == ascending.at[i - 1])
            refuse("it holds %lld twice", ascending.at[i]);
}

/* Each of the `count` numbers from `first` on, once. */
static inline void require_permutation(struct ints ints, long long first, long long count) {
    require_count(ints.count, count);
    require_range(ints, first, first + count - 1);
    require_distinct(ints);
}

static inline void require_rearrangement(struct ints ints, struct ints original) {
    require_count(ints.count, original.count);
    if (!are_equal(sorted(ints), sorted(original)))
        refuse("it does not hold the same items as the input");
}

static inline void require_neighbours_differ(struct ints ints) {
    for (int i = 1; i < ints.count; i++)
        if (ints.at[i] == ints.at[i - 1])
            refuse("the items at %d and %d are the same", i - 1, i);
}

/* Where each number stands in a permutation of the numbers from 0. */
static inline struct ints positions_in(struct ints permutation) {
    struct ints positions = zeros(permutation.count);
    for (int i = 0; i < permutation.count; i++)
        positions.at[permutation.at[i]] = i;
    return positions;
}

/* Rows are first split into groups, column by column, wherever no pair could cross the gap. What is left of a group
 * is nearly always in matching order already; if not, it is paired off by augmenting paths. */
#include "verdict/matching.h"

#include <stdlib.h>

#define NO_ROW SIZE_MAX

struct matcher {
    closeness *are_close;
    const void *context;
    struct arena *arena;
};

/* As many expected rows as actual ones, all of one length. */
struct group {
    struct value *expected, *actual;
    size_t count;
};

struct pairing {
    size_t *actual_of, *expected_of; /* each row's partner, or NO_ROW */
    size_t *reached_from;            /* by actual row: the expected row from which this search came to it */
    size_t *queue;
};

static struct group part_of(struct group group, size_t from, size_t to) {
    return (struct group){.expected = group.expected + from, .actual = group.actual + from, .count = to - from};
}

/* Follows the path back from a free actual row, and gives each row on it the partner that the search found. */
static void swap_along_path(const struct pairing *pairing, size_t actual) {
    while (actual != NO_ROW) {
        size_t expected = pairing->reached_from[actual];
        size_t given_up = pairing->actual_of[expected];
        pairing->actual_of[expected] = actual;
        pairing->expected_of[actual] = expected;
        actual = given_up;
    }
}

static bool find_partner(const struct matcher *matcher, struct group group, const struct pairing *pairing, size_t row) {
    for (size_t i = 0; i < group.count; i++)
        pairing->reached_from[i] = NO_ROW;

    size_t queued = 0;
    pairing->queue[queued++] = row;
    for (size_t next = 0; next < queued; next++) {
        size_t expected = pairing->queue[next];
        for (size_t actual = 0; actual < group.count; actual++) {
            if (pairing->reached_from[actual] != NO_ROW ||
                !matcher->are_close(&group.expected[expected], &group.actual[actual], matcher->context))
                continue;

            pairing->reached_from[actual] = expected;
            if (pairing->expected_of[actual] == NO_ROW) {
                swap_along_path(pairing, actual);
                return true;
            }
            pairing->queue[queued++] = pairing->expected_of[actual];
        }
    }
    return false;
}

static bool pair_off(const struct matcher *matcher, struct group group) {
    size_t *lists = ARENA_NEW(matcher->arena, size_t, 4 * group.count);
    struct pairing pairing = {.actual_of = lists,
                              .expected_of = lists + group.count,
                              .reached_from = lists + 2 * group.count,
                              .queue = lists + 3 * group.count};
    for (size_t i = 0; i < group.count; i++) {
        bool is_pair = matcher->are_close(&group.expected[i], &group.actual[i], matcher->context);
        size_t partner = is_pair ? i : NO_ROW;
        pairing.actual_of[i] = partner;
        pairing.expected_of[i] = partner;
    }

    for (size_t i = 0; i < group.count; i++)
        if (pairing.actual_of[i] == NO_ROW && !find_partner(matcher, group, &pairing, i))
            return false;
    return true;
}

static int compare_in_column(const void *a, const void *b, void *column) {
    size_t index = *(const size_t *)column;
    return value_compare(&((const struct value *)a)->items[index], &((const struct value *)b)->items[index]);
}

static bool are_close_in_column(const struct matcher *matcher, struct group group, size_t column, size_t expected,
                                size_t actual) {
    return matcher->are_close(&group.expected[expected].items[column], &group.actual[actual].items[column],
                              matcher->context);
}

static bool match_from_column(const struct matcher *matcher, struct group group, size_t column) {
    enum { COLUMNS_SPLIT_MAX = 64 };
    if (group.count == 1 || column == group.expected->count || column == COLUMNS_SPLIT_MAX)
        return pair_off(matcher, group);

    qsort_r(group.expected, group.count, sizeof *group.expected, compare_in_column, &column);
    qsort_r(group.actual, group.count, sizeof *group.actual, compare_in_column, &column);
    size_t start = 0;
    for (size_t end = 1; end <= group.count; end++) {
        if (!are_close_in_column(matcher, group, column, end - 1, end - 1))
            return false;
        if (end < group.count && (are_close_in_column(matcher, group, column, end - 1, end) ||
                                  are_close_in_column(matcher, group, column, end, end - 1)))
            continue;

        if (!match_from_column(matcher, part_of(group, start, end), column + 1))
            return false;
        start = end;
    }
    return true;
}

static int compare_lengths(const void *a, const void *b) {
    return (int)((const struct value *)a)->count - (int)((const struct value *)b)->count;
}

bool matching_pairs_rows(struct value *expected, struct value *actual, closeness *are_close, const void *context,
                         struct arena *arena) {
    if (actual->kind != VALUE_ARRAY || expected->count != actual->count)
        return false;

    struct matcher matcher = {.are_close = are_close, .context = context, .arena = arena};
    struct group all = {.expected = expected->items, .actual = actual->items, .count = expected->count};
    qsort(all.expected, all.count, sizeof *all.expected, compare_lengths);
    qsort(all.actual, all.count, sizeof *all.actual, compare_lengths);
    for (size_t i = 0; i < all.count; i++)
        if (all.actual[i].kind != VALUE_ARRAY || all.expected[i].count != all.actual[i].count)
            return false;

    size_t start = 0;
    for (size_t end = 1; end <= all.count; end++) {
        if (end < all.count && all.expected[end].count == all.expected[start].count)
            continue;
        if (!match_from_column(&matcher, part_of(all, start, end), 0))
            return false;
        start = end;
    }
    return true;
}

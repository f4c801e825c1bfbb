/* Rules about the order of items. */
#include "constraints/rules/items.h"

#include <stdlib.h>

static int compare_keys(const void *left, const void *right, void *context) {
    const struct rule *rule = context;
    const struct value *a = left;
    const struct value *b = right;
    int order = rule->key_count ? 0 : value_compare(a, b);
    for (size_t i = 0; i < rule->key_count && !order; i++) {
        long key = rule->keys[i];
        if (key < (long)a->count && key < (long)b->count)
            order = value_compare(&a->items[key], &b->items[key]);
    }
    return rule->kind->traits & TRAIT_DOWNWARDS ? -order : order;
}

static size_t count_descents(const struct rule *rule, const struct value *items, size_t count) {
    size_t descents = 0;
    for (size_t i = 1; i < count; i++)
        descents += compare_keys(&items[i - 1], &items[i], (void *)rule) > 0;
    return descents;
}

static struct value own_items(const struct rule_site *site) {
    return items_of(site->value, site->rule->path.type, site->arena);
}

static struct value sorted_items(const struct rule_site *site) {
    struct value items = own_items(site);
    qsort_r(items.items, items.count, sizeof *items.items, compare_keys, (void *)site->rule);
    return items;
}

static bool is_sorted(const struct rule_site *site) {
    struct value items = own_items(site);
    return count_descents(site->rule, items.items, items.count) == 0;
}

static void sort(const struct rule_site *site, const struct mender *mender) {
    (void)mender;
    items_store(site, sorted_items(site));
}

static bool may_start_sorted(const struct rule *rule, const struct value *items, size_t count, size_t length) {
    (void)length;
    return count_descents(rule, items, count) == 0;
}

static bool is_rotated(const struct rule_site *site) {
    struct value items = own_items(site);
    size_t descents = count_descents(site->rule, items.items, items.count);
    return !descents || (descents == 1 && value_compare(&items.items[items.count - 1], items.items) <= 0);
}

/* The least item stays where it is, so that a small change to an input is a small change to the result. */
static void rotate(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    size_t start = 0;
    (void)mender;
    for (size_t i = 1; i < items.count; i++)
        if (value_compare(&items.items[i], &items.items[start]) < 0)
            start = i;

    struct value sorted = sorted_items(site);
    struct value rotated = value_new_array(site->arena, sorted.count);
    for (size_t i = 0; i < sorted.count; i++)
        rotated.items[(start + i) % sorted.count] = sorted.items[i];
    items_store(site, rotated);
}

/* Two places at most, of those whose items are not where sorting would put them. Returns how many there are in all. */
static size_t find_misplaced(const struct rule_site *site, struct value *sorted, size_t places[2]) {
    struct value items = own_items(site);
    *sorted = value_copy(&items, site->arena);
    value_sort(sorted->items, sorted->count);

    size_t count = 0;
    for (size_t i = 0; i < items.count; i++)
        if (!value_equal(&items.items[i], &sorted->items[i]) && count++ < 2)
            places[count - 1] = i;
    return count;
}

static bool has_one_swap(const struct rule_site *site) {
    struct value sorted;
    size_t places[2];
    return find_misplaced(site, &sorted, places) == 2;
}

/* A small change to a right input keeps its swap, or one near it. */
static void leave_one_swap(const struct rule_site *site, const struct mender *mender) {
    enum { SMALL_CHANGE_MAX = 4 };
    struct value sorted;
    size_t places[2] = {0};
    size_t misplaced = find_misplaced(site, &sorted, places);
    if (sorted.count < 2)
        return;
    if (!misplaced || misplaced > SMALL_CHANGE_MAX) {
        places[0] = random_up_to(mender->random, sorted.count - 1U);
        places[1] = (places[0] + 1 + random_up_to(mender->random, sorted.count - 2U)) % sorted.count;
    }

    struct value item = sorted.items[places[0]];
    sorted.items[places[0]] = sorted.items[places[1]];
    sorted.items[places[1]] = item;
    items_store(site, sorted);
}

static bool has_sorted_columns(const struct rule_site *site) {
    const struct value *rows = site->value->items;
    for (size_t row = 1; row < site->value->count; row++)
        for (size_t column = 0; column < rows[row].count && column < rows[row - 1].count; column++)
            if (value_compare(&rows[row - 1].items[column], &rows[row].items[column]) > 0)
                return false;
    return true;
}

/* Rows that were sorted stay so. */
static void sort_columns(const struct rule_site *site, const struct mender *mender) {
    struct value *rows = site->value->items;
    size_t height = site->value->count;
    struct value *cells = ARENA_NEW(site->arena, struct value, height);
    (void)mender;
    for (size_t row = 0; row < height; row++)
        if (rows[row].count != rows->count)
            return;

    for (size_t column = 0; column < rows->count; column++) {
        for (size_t row = 0; row < height; row++)
            cells[row] = rows[row].items[column];
        value_sort(cells, height);
        for (size_t row = 0; row < height; row++)
            rows[row].items[column] = cells[row];
    }
}

static bool is_palindrome(const struct rule_site *site) {
    struct value items = own_items(site);
    for (size_t i = 0; i < items.count / 2U; i++)
        if (!value_equal(&items.items[i], &items.items[items.count - 1 - i]))
            return false;
    return true;
}

static void mirror(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    (void)mender;
    for (size_t i = 0; i < items.count / 2U; i++)
        items.items[items.count - 1 - i] = items.items[i];
    items_store(site, items);
}

static bool is_mountain(const struct rule_site *site) {
    struct value items = own_items(site);
    size_t peak = 0;
    while (peak + 1 < items.count && value_compare(&items.items[peak], &items.items[peak + 1]) < 0)
        peak++;
    size_t end = peak;
    while (end + 1 < items.count && value_compare(&items.items[end], &items.items[end + 1]) > 0)
        end++;
    return peak > 0 && end > peak && end + 1 == items.count;
}

static void raise_mountain(const struct rule_site *site, const struct mender *mender) {
    struct value items = own_items(site);
    struct domain domain = mender->domain(mender, place_with(site->place, 0), MEASURE_VALUE);
    if (items.count < 3 || range_is_empty(domain.range) || domain_last_rank(&domain) < items.count - 1U)
        return;

    long double *numbers = ARENA_NEW(site->arena, long double, items.count);
    for (size_t i = 0; i < items.count; i++)
        numbers[i] = scope_number(&items.items[i]);
    items_spread(numbers, items.count, &domain, site->arena);

    /* From the least up, each number joins one slope or the other. */
    const size_t *positions = items_by_size(numbers, items.count, site->arena);
    double left_share = random_fraction(mender->random);
    size_t left = 0;
    size_t right = items.count - 1U;
    for (size_t i = 0; i < items.count; i++) {
        bool goes_left = i == 0 || (i > 1 && random_fraction(mender->random) < left_share);
        items.items[goes_left ? left++ : right--] = items_make_item(site, numbers[positions[i]]);
    }
    items_store(site, items);
}

static bool has_pairs(const struct value *rows) {
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].count < 2)
            return false;
    return true;
}

static const size_t *intervals_by_start(const struct rule_site *site) {
    long double *starts = ARENA_NEW(site->arena, long double, site->value->count);
    for (size_t i = 0; i < site->value->count; i++)
        starts[i] = scope_number(site->value->items[i].items);
    return items_by_size(starts, site->value->count, site->arena);
}

static bool is_disjoint(const struct rule_site *site) {
    if (!has_pairs(site->value))
        return false;

    const struct value *rows = site->value->items;
    const size_t *order = intervals_by_start(site);
    for (size_t i = 1; i < site->value->count; i++) {
        int gap = value_compare(&rows[order[i]].items[0], &rows[order[i - 1]].items[1]);
        if (gap < 0 || (gap == 0 && !(site->rule->kind->traits & TRAIT_TOUCHING)))
            return false;
    }
    return true;
}

/* All the ends are moved apart and paired off anew. The intervals keep their order by start. */
static void separate(const struct rule_site *site, const struct mender *mender) {
    struct value *rows = site->value->items;
    size_t count = site->value->count;
    struct place first_row = place_with(site->place, 0);
    struct domain domain = mender->domain(mender, place_with(first_row, 0), MEASURE_VALUE);
    domain.range = range_join(domain.range, mender->domain(mender, place_with(first_row, 1), MEASURE_VALUE).range);
    if (!has_pairs(site->value) || domain_last_rank(&domain) < 2 * count - 1)
        return;

    long double *ends = ARENA_NEW(site->arena, long double, 2 * count);
    for (size_t i = 0; i < 2 * count; i++)
        ends[i] = scope_number(&rows[i / 2].items[i % 2]);
    items_spread(ends, 2 * count, &domain, site->arena);

    const size_t *order = intervals_by_start(site);
    const size_t *positions = items_by_size(ends, 2 * count, site->arena);
    for (size_t i = 0; i < 2 * count; i++)
        rows[order[i / 2]].items[i % 2] = value_whole(ends[positions[i]]);
}

static struct range disjoint_lengths(const struct rule *rule, const struct constraints *constraints,
                                     const struct range *ranges) {
    struct path row = path_with_each(rule->path);
    struct range starts = items_range(constraints, ranges, path_with_position(row, 0), MEASURE_VALUE);
    struct range ends = items_range(constraints, ranges, path_with_position(row, 1), MEASURE_VALUE);
    return range_up_to(number_max((ends.most - starts.least + 1) / 2, 1));
}

static bool is_rectangular(const struct rule_site *site) {
    for (size_t i = 1; i < site->value->count; i++)
        if (site->value->items[i].count != site->value->items[0].count)
            return false;
    return true;
}

#define OF_ITEMS .applies_to = type_has_items, .needs = "items", .mend_order = MEND_ORDER
#define OF_A_GRID .applies_to = type_is_grid, .needs = "an array of arrays", .mend_order = MEND_ORDER
#define OF_INTERVALS .applies_to = type_is_integer_grid, .needs = "an array of pairs", .mend_order = MEND_GRAPH

const struct rule_kind rules_of_order[] = {
    {.phrase = "is sorted",
     OF_ITEMS,
     .cause = "is not sorted",
     .holds = is_sorted,
     .mend = sort,
     .may_start = may_start_sorted},
    {.phrase = "is sorted downwards",
     OF_ITEMS,
     .cause = "is not sorted downwards",
     .holds = is_sorted,
     .mend = sort,
     .may_start = may_start_sorted,
     .traits = TRAIT_DOWNWARDS},
    {.phrase = "is sorted by columns",
     OF_A_GRID,
     .cause = "has a column that is not sorted",
     .holds = has_sorted_columns,
     .mend = sort_columns},
    {.phrase = "is sorted by <keys>", OF_A_GRID, .cause = "is not sorted by <>", .holds = is_sorted, .mend = sort},
    {.phrase = "is a search tree",
     .applies_to = type_is_tree,
     .needs = "a tree",
     .cause = "is not a search tree",
     .holds = is_sorted,
     .mend = sort,
     .may_start = may_start_sorted,
     .mend_order = MEND_ORDER},
    {.phrase = "is sorted but for one swap",
     OF_ITEMS,
     .cause = "is not sorted with exactly two items swapped",
     .holds = has_one_swap,
     .mend = leave_one_swap},
    {.phrase = "is rotated",
     OF_ITEMS,
     .cause = "is not a rotation of sorted items",
     .holds = is_rotated,
     .mend = rotate},
    {.phrase = "is a palindrome", OF_ITEMS, .cause = "is not a palindrome", .holds = is_palindrome, .mend = mirror},
    {.phrase = "is a mountain",
     .applies_to = type_has_countable_items,
     .needs = "whole numbers",
     .cause = "does not rise to one peak and then fall",
     .holds = is_mountain,
     .mend = raise_mountain,
     .mend_order = MEND_ORDER},
    {.phrase = "is disjoint",
     OF_INTERVALS,
     .cause = "has intervals that share a point",
     .holds = is_disjoint,
     .mend = separate,
     .lengths = disjoint_lengths},
    {.phrase = "is disjoint but for its ends",
     OF_INTERVALS,
     .cause = "has intervals that overlap",
     .holds = is_disjoint,
     .mend = separate,
     .lengths = disjoint_lengths,
     .traits = TRAIT_TOUCHING},
    /* Its rows are drawn with one length, so it needs no mending. */
    {.phrase = "is rectangular",
     .applies_to = type_has_rows,
     .needs = "an array of arrays or strings",
     .cause = "has rows of different lengths, but must be rectangular",
     .holds = is_rectangular},
    {0},
};

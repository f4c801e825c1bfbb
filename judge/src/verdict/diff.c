#include "verdict/diff.h"

#include "verdict/matching.h"

#include <math.h>

static bool numbers_close(const struct value *expected, const struct value *actual, const struct equality *equality) {
    long double wanted = (double)value_number(expected);
    long double got = value_number(actual);
    if (isinf(wanted))
        return wanted == got;

    long double gap = fabsl(got - wanted);
    return gap <= equality->tolerance || gap <= equality->relative_tolerance * fabsl(wanted);
}

bool diff_equal_in_order(const struct value *expected, const struct value *actual, const struct equality *equality) {
    bool either_is_real = expected->kind == VALUE_REAL || actual->kind == VALUE_REAL;
    if (either_is_real && value_is_number(expected) && value_is_number(actual))
        return numbers_close(expected, actual, equality);
    if (expected->kind != VALUE_ARRAY || actual->kind != VALUE_ARRAY || expected->count != actual->count)
        return value_equal(expected, actual);

    for (size_t i = 0; i < expected->count; i++)
        if (!diff_equal_in_order(&expected->items[i], &actual->items[i], equality))
            return false;
    return true;
}

static bool has_free_order(struct type type) {
    return type_is_sequence(type) && !type_is_tree(type);
}

enum order diff_effective_order(enum order order, struct type type) {
    if (!has_free_order(type))
        return ORDER_EXACT;
    if (!has_free_order(type_item(type)))
        return order & ORDER_ANY_OUTER;
    return order;
}

struct value diff_normalize(const struct value *value, enum order order, struct arena *arena) {
    if (value->kind != VALUE_ARRAY || order == ORDER_EXACT)
        return *value;

    enum order within_items = order & ORDER_ANY_INNER ? ORDER_ANY_OUTER : ORDER_EXACT;
    struct value copy = value_new_array(arena, value->count);
    for (size_t i = 0; i < value->count; i++)
        copy.items[i] = diff_normalize(&value->items[i], within_items, arena);
    if (order & ORDER_ANY_OUTER)
        value_sort(copy.items, copy.count);
    return copy;
}

static bool are_close(const struct value *expected, const struct value *actual, const void *equality) {
    return diff_equal_in_order(expected, actual, equality);
}

bool diff_equal(const struct value *expected, const struct value *actual, struct type type,
                const struct equality *equality) {
    if (diff_equal_in_order(expected, actual, equality))
        return true;
    enum order order = diff_effective_order(equality->order, type);
    if (order == ORDER_EXACT || expected->kind != VALUE_ARRAY)
        return false;

    struct arena arena = {0};
    struct value wanted = diff_normalize(expected, order, &arena);
    struct value got = diff_normalize(actual, order, &arena);
    bool equal = diff_equal_in_order(&wanted, &got, equality);

    /* Rows of floating numbers that are equal within the tolerance need not sort alike. */
    bool is_grid_of_reals = type.depth == 2 && type_family(type) == FAMILY_REAL;
    if (!equal && is_grid_of_reals && (order & ORDER_ANY_OUTER))
        equal = matching_pairs_rows(&wanted, &got, are_close, equality, &arena);
    arena_release(&arena);
    return equal;
}

#include "verdict/explain.h"

#include "base/text.h"
#include "verdict/diff.h"
#include "json/write.h"

enum { BRIEF_BYTES = 28, ITEMS_LISTED = 3 };

struct explanation {
    const struct equality *equality;
    struct difference difference;
    struct buf text;
    struct arena scratch;
};

static const char *brief(struct explanation *explanation, const struct value *value) {
    return json_brief(value, BRIEF_BYTES, &explanation->scratch);
}

/* Adds a step to the difference's path, and none to the text. */
static void descend_silently(struct explanation *explanation, size_t index) {
    struct difference *difference = &explanation->difference;
    if (difference->depth < DIFFERENCE_DEPTH_MAX)
        difference->path[difference->depth++] = index;
}

static void descend(struct explanation *explanation, size_t index) {
    descend_silently(explanation, index);
    buf_printf(&explanation->text, "[%zu]", index);
}

static void end_path(struct explanation *explanation) {
    if (explanation->text.length)
        buf_puts(&explanation->text, ": ");
}

static void add_lengths(struct explanation *explanation, const struct value *expected, const struct value *actual,
                        const char *unit) {
    buf_printf(&explanation->text, "expected %s %s%s, got %s", text_numeral(expected->count).text, unit,
               text_plural(expected->count), text_numeral(actual->count).text);
}

static void add_lengths_if_different(struct explanation *explanation, const struct value *expected,
                                     const struct value *actual, const char *unit) {
    if (expected->count == actual->count)
        return;
    buf_puts(&explanation->text, "; ");
    add_lengths(explanation, expected, actual, unit);
}

static void add_both(struct explanation *explanation, const struct value *expected, const struct value *actual) {
    bool is_null_string = expected->kind == VALUE_STRING && actual->kind == VALUE_NULL;
    const char *got = is_null_string ? "a NULL pointer" : brief(explanation, actual);
    buf_printf(&explanation->text, "expected %s, got %s", brief(explanation, expected), got);
}

static size_t common_length(const struct value *a, const struct value *b) {
    return a->count < b->count ? a->count : b->count;
}

static void explain_strings(struct explanation *explanation, const struct value *expected, const struct value *actual) {
    size_t common = common_length(expected, actual);
    size_t at = 0;
    while (at < common && expected->string[at] == actual->string[at])
        at++;
    descend_silently(explanation, at);
    end_path(explanation);

    if (expected->count + actual->count < BRIEF_BYTES) {
        add_both(explanation, expected, actual);
        return;
    }

    struct value expected_rest = value_text(expected->string + at, expected->count - at);
    struct value actual_rest = value_text(actual->string + at, actual->count - at);
    buf_printf(&explanation->text, "from character %zu on, ", at);
    add_both(explanation, &expected_rest, &actual_rest);
    add_lengths_if_different(explanation, expected, actual, "character");
}

static void explain_in_order(struct explanation *explanation, const struct value *expected,
                             const struct value *actual) {
    if (expected->kind == VALUE_STRING && actual->kind == VALUE_STRING) {
        explain_strings(explanation, expected, actual);
        return;
    }
    if (expected->kind != VALUE_ARRAY || actual->kind != VALUE_ARRAY) {
        end_path(explanation);
        add_both(explanation, expected, actual);
        return;
    }

    size_t common = common_length(expected, actual);
    size_t at = 0;
    while (at < common && diff_equal_in_order(&expected->items[at], &actual->items[at], explanation->equality))
        at++;
    descend(explanation, at);

    if (at < common)
        explain_in_order(explanation, &expected->items[at], &actual->items[at]);
    else if (at < expected->count)
        buf_printf(&explanation->text, ": %s is missing", brief(explanation, &expected->items[at]));
    else
        buf_printf(&explanation->text, ": %s is extra", brief(explanation, &actual->items[at]));
    add_lengths_if_different(explanation, expected, actual, "item");
}

/* "missing 1, 2, 3 and 4 more", or nothing if there are no items. */
static void add_items(struct explanation *explanation, const char *label, const value_list *items) {
    if (!items->count)
        return;

    struct buf *text = &explanation->text;
    buf_printf(text, "%s %s", label, brief(explanation, &items->items[0]));
    for (size_t i = 1; i < items->count && i < ITEMS_LISTED; i++)
        buf_printf(text, ", %s", brief(explanation, &items->items[i]));
    if (items->count > ITEMS_LISTED)
        buf_printf(text, " and %s more", text_numeral(items->count - ITEMS_LISTED).text);
}

struct unmatched {
    value_list missing;
    value_list extra;
};

/* Walks two sorted arrays side by side. */
static struct unmatched find_unmatched(const struct value *wanted, const struct value *got,
                                       const struct equality *equality, struct arena *arena) {
    struct unmatched unmatched = {0};
    size_t i = 0;
    size_t j = 0;
    while (i < wanted->count && j < got->count) {
        if (diff_equal_in_order(&wanted->items[i], &got->items[j], equality)) {
            i++;
            j++;
        } else if (value_compare(&wanted->items[i], &got->items[j]) < 0) {
            VEC_PUSH(arena, &unmatched.missing, wanted->items[i]);
            i++;
        } else {
            VEC_PUSH(arena, &unmatched.extra, got->items[j]);
            j++;
        }
    }

    for (; i < wanted->count; i++)
        VEC_PUSH(arena, &unmatched.missing, wanted->items[i]);
    for (; j < got->count; j++)
        VEC_PUSH(arena, &unmatched.extra, got->items[j]);
    return unmatched;
}

static void explain_multiset(struct explanation *explanation, const struct value *expected, const struct value *actual,
                             enum order order) {
    struct arena *scratch = &explanation->scratch;
    struct value wanted = diff_normalize(expected, order, scratch);
    struct value got = diff_normalize(actual, order, scratch);
    struct unmatched unmatched = find_unmatched(&wanted, &got, explanation->equality, scratch);

    end_path(explanation);
    add_items(explanation, "missing", &unmatched.missing);
    if (unmatched.missing.count && unmatched.extra.count)
        buf_puts(&explanation->text, "; ");
    add_items(explanation, "extra", &unmatched.extra);
    add_lengths_if_different(explanation, expected, actual, "item");
}

/* The rows are in a fixed order, and the items of each in any. */
static void explain_rows(struct explanation *explanation, const struct value *expected, const struct value *actual,
                         struct type row_type) {
    struct equality within_row = *explanation->equality;
    within_row.order = ORDER_ANY_OUTER;

    size_t common = common_length(expected, actual);
    for (size_t row = 0; row < common; row++) {
        if (!diff_equal(&expected->items[row], &actual->items[row], row_type, &within_row)) {
            descend(explanation, row);
            explain_multiset(explanation, &expected->items[row], &actual->items[row], ORDER_ANY_OUTER);
            return;
        }
    }

    descend_silently(explanation, common);
    end_path(explanation);
    add_lengths(explanation, expected, actual, "item");
}

static void explain_by_mode(struct explanation *explanation, const struct value *expected, const struct value *actual,
                            struct type type) {
    enum order order = diff_effective_order(explanation->equality->order, type);
    if (order == ORDER_EXACT || actual->kind != VALUE_ARRAY) {
        explain_in_order(explanation, expected, actual);
    } else if (order & ORDER_ANY_OUTER) {
        explanation->difference.is_located = explanation->difference.depth > 0;
        explain_multiset(explanation, expected, actual, order);
    } else {
        explain_rows(explanation, expected, actual, type_item(type));
    }
}

static size_t count_distinct(const struct value *rows, enum order order, struct arena *arena) {
    struct value sorted = diff_normalize(rows, order, arena);
    size_t count = 0;
    for (size_t i = 0; i < sorted.count; i++)
        if (i == 0 || !value_equal(&sorted.items[i - 1], &sorted.items[i]))
            count++;
    return count;
}

/* A mode that makes distinct expected rows alike, as permutations are, would let wrong answers through. */
static bool merges_rows(const struct value *expected, enum order order, struct arena *scratch) {
    if (!(order & ORDER_ANY_INNER))
        return false;
    return count_distinct(expected, ORDER_ANY_DEEP, scratch) != count_distinct(expected, ORDER_ANY_OUTER, scratch);
}

/* The name of a freer mode that would accept the answer, or NULL. */
static const char *suggest_mode(const struct value *expected, const struct value *actual, struct type type,
                                struct equality equality, struct arena *scratch) {
    enum order current = equality.order;
    for (enum order order = ORDER_ANY_OUTER; order <= ORDER_ANY_DEEP; order++) {
        bool includes_current = (order & current) == current;
        bool suits_type = diff_effective_order(order, type) == order;
        if (!includes_current || !suits_type)
            continue;

        equality.order = order;
        if (diff_equal(expected, actual, type, &equality) && !merges_rows(expected, order, scratch))
            return settings_order_name(order);
    }
    return NULL;
}

void explain_difference(const struct value *expected, const struct value *actual, struct type type,
                        const struct equality *equality, long call, struct details *details, struct arena *arena) {
    if (diff_equal(expected, actual, type, equality))
        return;

    struct explanation explanation = {.equality = equality, .difference.is_located = true};
    if (call >= 0)
        descend_silently(&explanation, (size_t)call);
    explain_by_mode(&explanation, expected, actual, type);
    details->message = buf_finish(&explanation.text, arena);
    details->difference = arena_copy(arena, &explanation.difference, sizeof explanation.difference);

    const char *mode = suggest_mode(expected, actual, type, *equality, &explanation.scratch);
    if (mode)
        details->hint = arena_printf(
            arena,
            "only the order differs. \"compare\": \"%s\" in " SETTINGS_FILE " would accept every order of "
            "these items, so use it only if the problem does; if just some orders are right, write a checker.c",
            mode);
    arena_release(&explanation.scratch);
}

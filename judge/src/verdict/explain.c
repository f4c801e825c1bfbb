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

static void descend(struct explanation *explanation, size_t index, bool is_written) {
    struct difference *difference = &explanation->difference;
    if (difference->depth < DIFFERENCE_DEPTH_MAX)
        difference->path[difference->depth++] = index;
    if (is_written)
        buf_printf(&explanation->text, "[%zu]", index);
}

static void end_path(struct explanation *explanation) {
    buf_puts(&explanation->text, explanation->text.length ? ": " : "");
}

static void add_lengths(struct explanation *explanation, const struct value *expected, const struct value *actual,
                        const char *unit) {
    buf_printf(&explanation->text, "expected %s %s%s, got %s", text_numeral(expected->count).text, unit,
               text_plural(expected->count), text_numeral(actual->count).text);
}

static void explain_strings(struct explanation *explanation, const struct value *expected, const struct value *actual) {
    size_t at = 0;
    while (at < expected->count && at < actual->count && expected->string[at] == actual->string[at])
        at++;
    descend(explanation, at, false);
    end_path(explanation);
    bool is_short = expected->count + actual->count < BRIEF_BYTES;
    struct value wanted = value_text(expected->string + at, expected->count - at),
                 got = value_text(actual->string + at, actual->count - at);
    if (!is_short)
        buf_printf(&explanation->text, "from character %zu on, ", at);
    buf_printf(&explanation->text, "expected %s, got %s", brief(explanation, is_short ? expected : &wanted),
               brief(explanation, is_short ? actual : &got));
    if (!is_short && expected->count != actual->count) {
        buf_puts(&explanation->text, "; ");
        add_lengths(explanation, expected, actual, "character");
    }
}

static void explain_in_order(struct explanation *explanation, const struct value *expected,
                             const struct value *actual) {
    if (expected->kind == VALUE_STRING && actual->kind == VALUE_STRING) {
        explain_strings(explanation, expected, actual);
        return;
    }
    if (expected->kind != VALUE_ARRAY || actual->kind != VALUE_ARRAY) {
        end_path(explanation);
        bool is_null_string = expected->kind == VALUE_STRING && actual->kind == VALUE_NULL;
        buf_printf(&explanation->text, "expected %s, got %s", brief(explanation, expected),
                   is_null_string ? "a NULL pointer" : brief(explanation, actual));
        return;
    }
    size_t at = 0, common = expected->count < actual->count ? expected->count : actual->count;
    while (at < common && diff_equal_in_order(&expected->items[at], &actual->items[at], explanation->equality))
        at++;
    descend(explanation, at, true);
    if (at < common)
        explain_in_order(explanation, &expected->items[at], &actual->items[at]);
    else if (at < expected->count)
        buf_printf(&explanation->text, ": %s is missing", brief(explanation, &expected->items[at]));
    else
        buf_printf(&explanation->text, ": %s is extra", brief(explanation, &actual->items[at]));
    if (expected->count != actual->count) {
        buf_puts(&explanation->text, "; ");
        add_lengths(explanation, expected, actual, "item");
    }
}

static void add_items(struct explanation *explanation, const char *label, const value_list *items, bool *is_first) {
    if (!items->count)
        return;
    buf_printf(&explanation->text, "%s%s", *is_first ? "" : "; ", label);
    for (size_t i = 0; i < items->count && i < ITEMS_LISTED; i++)
        buf_printf(&explanation->text, "%s %s", i ? "," : "", brief(explanation, &items->items[i]));
    if (items->count > ITEMS_LISTED)
        buf_printf(&explanation->text, " and %s more", text_numeral(items->count - ITEMS_LISTED).text);
    *is_first = false;
}

static void explain_multiset(struct explanation *explanation, const struct value *expected, const struct value *actual,
                             enum order order) {
    struct arena *scratch = &explanation->scratch;
    struct value wanted = diff_normalize(expected, order, scratch), got = diff_normalize(actual, order, scratch);
    value_list missing = {0}, extra = {0};
    for (size_t i = 0, j = 0; i < wanted.count || j < got.count;) {
        if (i < wanted.count && j < got.count &&
            diff_equal_in_order(&wanted.items[i], &got.items[j], explanation->equality))
            i++, j++;
        else if (j == got.count || (i < wanted.count && value_compare(&wanted.items[i], &got.items[j]) < 0))
            VEC_PUSH(scratch, &missing, wanted.items[i++]);
        else
            VEC_PUSH(scratch, &extra, got.items[j++]);
    }
    bool is_first = true;
    end_path(explanation);
    add_items(explanation, "missing", &missing, &is_first);
    add_items(explanation, "extra", &extra, &is_first);
    if (expected->count != actual->count) {
        buf_puts(&explanation->text, "; ");
        add_lengths(explanation, expected, actual, "item");
    }
}

static void explain_ordered_as(struct explanation *explanation, const struct value *expected,
                               const struct value *actual, struct type type) {
    enum order order = diff_effective_order(explanation->equality->order, type);
    if (order == ORDER_EXACT || actual->kind != VALUE_ARRAY) {
        explain_in_order(explanation, expected, actual);
        return;
    }
    if (order & ORDER_ANY_OUTER) {
        explanation->difference.is_located = explanation->difference.depth > 0;
        explain_multiset(explanation, expected, actual, order);
        return;
    }
    struct equality within_row = *explanation->equality;
    within_row.order = ORDER_ANY_OUTER;
    for (size_t row = 0; row < expected->count && row < actual->count; row++) {
        if (!diff_equal(&expected->items[row], &actual->items[row], type_item(type), &within_row)) {
            descend(explanation, row, true);
            explain_multiset(explanation, &expected->items[row], &actual->items[row], ORDER_ANY_OUTER);
            return;
        }
    }
    descend(explanation, expected->count < actual->count ? expected->count : actual->count, false);
    end_path(explanation);
    add_lengths(explanation, expected, actual, "item");
}

static size_t count_distinct(const struct value *rows, enum order order, struct arena *arena) {
    struct value sorted = diff_normalize(rows, order, arena);
    size_t count = 0;
    for (size_t i = 0; i < sorted.count; i++)
        count += i == 0 || !value_equal(&sorted.items[i - 1], &sorted.items[i]);
    return count;
}

/* A mode that makes distinct expected rows alike, as permutations are, would let wrong answers through. */
static const char *suggest_mode(const struct value *expected, const struct value *actual, struct type type,
                                struct equality equality, struct arena *scratch) {
    enum order current = equality.order;
    for (enum order order = ORDER_ANY_OUTER; order <= ORDER_ANY_DEEP; order++) {
        equality.order = order;
        if ((order & current) != current || diff_effective_order(order, type) != order ||
            !diff_equal(expected, actual, type, &equality))
            continue;
        if (!(order & ORDER_ANY_INNER) ||
            count_distinct(expected, ORDER_ANY_DEEP, scratch) == count_distinct(expected, ORDER_ANY_OUTER, scratch))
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
        descend(&explanation, (size_t)call, false);
    explain_ordered_as(&explanation, expected, actual, type);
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

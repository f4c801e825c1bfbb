#include "report/shared/describe.h"

#include "base/text.h"
#include "generate/extent.h"
#include "literal/patterns.h"
#include "json/write.h"

#include <string.h>

enum { WIDTH_MIN = 24, DESCRIPTION_LINES = 3, GLIMPSE_BYTES = 20 };

static const char *describe_order(const struct value *array) {
    bool never_falls = true;
    bool never_rises = true;
    for (size_t i = 1; i < array->count; i++) {
        int order = value_compare(&array->items[i - 1], &array->items[i]);
        never_falls &= order <= 0;
        never_rises &= order >= 0;
    }
    if (never_falls)
        return ", rising";
    return never_rises ? ", falling" : "";
}

static const char *summarize(const struct value *value, struct arena *arena) {
    const char *glimpse = json_brief(value, GLIMPSE_BYTES, arena);
    struct numeral count = text_numeral(value->count);
    if (value->kind == VALUE_STRING)
        return arena_printf(arena, "%s characters: %s", count.text, glimpse);

    const struct value *least = NULL;
    const struct value *most = NULL;
    for (const struct value *item = value->items; item < value->items + value->count; item++) {
        if (value_is_number(item) && (!least || value_compare(item, least) < 0))
            least = item;
        if (value_is_number(item) && (!most || value_compare(item, most) > 0))
            most = item;
    }
    if (!least || !most)
        return arena_printf(arena, "%s items%s: %s", count.text, describe_order(value), glimpse);
    return arena_printf(arena, "%s items from %s to %s%s: %s", count.text, json_brief(least, WIDTH_MIN, arena),
                        json_brief(most, WIDTH_MIN, arena), describe_order(value), glimpse);
}

const char *describe_value(const struct value *value, size_t width, struct arena *arena) {
    struct buf text = {0};
    json_show(&text, value, width + 1);
    if (text.length > width && (value->kind == VALUE_ARRAY || value->kind == VALUE_STRING)) {
        buf_truncate(&text, 0);
        if (!patterns_write(&text, value, DESCRIPTION_LINES * width)) {
            buf_release(&text);
            return summarize(value, arena);
        }
    }
    return buf_finish(&text, arena);
}

void describe_row(const struct rows *rows, const char *label, const struct value *value) {
    if (rows->is_uncropped) {
        rows_add_value(rows, label, value, NULL);
        return;
    }
    if (rows_add_grid(rows, label, value))
        return;

    size_t used = rows->indent + rows->label_width + 2;
    size_t width = used + WIDTH_MIN < LINE_WIDTH ? LINE_WIDTH - used : WIDTH_MIN;
    const char *description = describe_value(value, width, rows->arena);
    bool is_in_words = text_is_digit(*description);
    if (is_in_words)
        rows_add_wrapped(rows, label, description);
    else
        rows_add_list(rows, label, description);
}

void describe_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs) {
    for (size_t i = 0; i < inputs->count; i++)
        describe_row(rows, interface_input_name(interface, i), &inputs->items[i]);
}

bool describe_only_repeats(const struct value *expected, const struct outcome *outcome, struct arena *arena) {
    if (!expected || !outcome->has_answer)
        return false;

    const char *wanted = json_brief(expected, LINE_WIDTH, arena);
    const char *got = json_brief(&outcome->answer, LINE_WIDTH, arena);
    return text_equal(outcome_message(outcome), arena_printf(arena, "expected %s, got %s", wanted, got));
}

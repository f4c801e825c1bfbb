#include "report/shared/describe.h"

#include "base/text.h"
#include "generate/extent.h"
#include "json/write.h"

#include <inttypes.h>
#include <string.h>

enum {
    PATTERN_ITEMS_MIN = 8,
    PERIOD_MAX = 8,
    LOOSE_ITEMS_MAX = 8,
    WIDTH_MIN = 24,
    DESCRIPTION_LINES = 3,
    GLIMPSE_BYTES = 20
};

/* Items that repeat with a period, or that go up or down by equal steps. */
struct run {
    size_t count;
    size_t period; /* 0 for steps */
    int64_t step;
};

static bool items_equal(const struct value *sequence, size_t a, size_t b) {
    if (sequence->kind == VALUE_STRING)
        return sequence->string[a] == sequence->string[b];
    return value_equal(&sequence->items[a], &sequence->items[b]);
}

static bool find_step(const struct value *sequence, size_t index, int64_t *step) {
    if (sequence->kind != VALUE_ARRAY || index + 1 >= sequence->count)
        return false;
    const struct value *pair = &sequence->items[index];
    return pair[0].kind == VALUE_INT && pair[1].kind == VALUE_INT &&
           !__builtin_sub_overflow(pair[1].integer, pair[0].integer, step);
}

static struct run longest_run(const struct value *sequence, size_t start) {
    struct run longest = {0};
    for (size_t period = 1; period <= PERIOD_MAX; period++) {
        size_t end = start + period;
        while (end < sequence->count && items_equal(sequence, end, end - period))
            end++;
        size_t count = end > sequence->count ? 0 : (end - start) / period * period;
        if (count > longest.count && count >= 2 * period)
            longest = (struct run){.count = count, .period = period};
    }

    struct run steps = {.count = 1};
    int64_t step;
    if (find_step(sequence, start, &steps.step) && steps.step)
        while (find_step(sequence, start + steps.count - 1, &step) && step == steps.step)
            steps.count++;
    return steps.count > longest.count ? steps : longest;
}

static void add_range(struct buf *out, int64_t first, struct run run) {
    long double end =
        (long double)first + (long double)run.step * (long double)(run.count - 1) + (run.step > 0 ? 1 : -1);
    if (first == 0 && run.step == 1)
        buf_printf(out, "range(%.0Lf)", end);
    else if (run.step == 1)
        buf_printf(out, "range(%" PRId64 ",%.0Lf)", first, end);
    else
        buf_printf(out, "range(%" PRId64 ",%.0Lf,%" PRId64 ")", first, end, run.step);
}

static bool add_expression(struct buf *out, const struct value *value, size_t limit);

static bool add_items(struct buf *out, const struct value *sequence, size_t start, size_t count, size_t limit) {
    struct value items = value_slice(sequence, start, count);
    if (items.kind == VALUE_STRING) {
        json_show(out, &items, limit);
        return true;
    }

    for (size_t i = 0; i < count; i++) {
        buf_putc(out, i ? ',' : '[');
        if (!add_expression(out, &items.items[i], limit))
            return false;
    }
    buf_putc(out, ']');
    return true;
}

/* expression = json | term ("+" term)*;  term = items ("*" number)? | "range(" numbers ")"
 * Returns false if it would take the text beyond the limit. */
static bool add_expression(struct buf *out, const struct value *value, size_t limit) {
    if ((value->kind != VALUE_ARRAY && value->kind != VALUE_STRING) || !value->count) {
        json_show(out, value, limit);
        return out->length <= limit;
    }

    for (size_t start = 0; start < value->count && out->length <= limit;) {
        buf_puts(out, start ? "+" : "");
        struct run run = longest_run(value, start);
        size_t least = value_weight(value) > LOOSE_ITEMS_MAX * (size_t)value->count ? 2 : PATTERN_ITEMS_MIN;
        size_t loose = 0;
        while (run.count < least && start + ++loose < value->count && loose <= limit)
            run = longest_run(value, start + loose);

        if (!loose && !run.period)
            add_range(out, value->items[start].integer, run);
        else if (loose > limit || !add_items(out, value, start, loose ? loose : run.period, limit))
            return false;
        if (!loose && run.period)
            buf_printf(out, "*%zu", run.count / run.period);
        start += loose ? loose : run.count;
    }
    return out->length <= limit;
}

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
        if (!add_expression(&text, value, DESCRIPTION_LINES * width)) {
            buf_release(&text);
            return summarize(value, arena);
        }
    }
    return buf_finish(&text, arena);
}

void describe_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs) {
    size_t used = rows->indent + rows->label_width + 2;
    size_t width = used + WIDTH_MIN < LINE_WIDTH ? LINE_WIDTH - used : WIDTH_MIN;
    for (size_t i = 0; i < inputs->count; i++) {
        const char *name = interface_input_name(interface, i);
        if (rows_add_grid(rows, name, &inputs->items[i]))
            continue;

        const char *description = describe_value(&inputs->items[i], width, rows->arena);
        bool is_in_words = text_is_digit(*description);
        if (is_in_words)
            rows_add_wrapped(rows, name, description);
        else
            rows_add_list(rows, name, description);
    }
}

#include "literal/patterns.h"

#include "json/write.h"

#include <inttypes.h>

enum { PATTERN_ITEMS_MIN = 8, PERIOD_MAX = 8, LOOSE_ITEMS_MAX = 8 };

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

static bool add_items(struct buf *out, const struct value *sequence, size_t start, size_t count, size_t limit) {
    struct value items = value_slice(sequence, start, count);
    if (items.kind == VALUE_STRING) {
        json_show(out, &items, limit);
        return true;
    }

    for (size_t i = 0; i < count; i++) {
        buf_putc(out, i ? ',' : '[');
        if (!patterns_write(out, &items.items[i], limit))
            return false;
    }
    buf_putc(out, ']');
    return true;
}

/* expression = json | term ("+" term)*;  term = items ("*" number)? | "range(" numbers ")" */
bool patterns_write(struct buf *out, const struct value *value, size_t limit) {
    if ((value->kind != VALUE_ARRAY && value->kind != VALUE_STRING) || !value->count) {
        json_show(out, value, limit);
        return out->length <= limit;
    }

    /* Two large items that are alike are worth a repeat. */
    size_t least = value_weight(value) > LOOSE_ITEMS_MAX * (size_t)value->count ? 2 : PATTERN_ITEMS_MIN;
    for (size_t start = 0; start < value->count && out->length <= limit;) {
        buf_puts(out, start ? "+" : "");
        struct run run = longest_run(value, start);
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

size_t patterns_length(const struct value *value, size_t limit) {
    struct buf text = {0};
    size_t length = patterns_write(&text, value, limit) ? text.length : limit;
    buf_release(&text);
    return length;
}

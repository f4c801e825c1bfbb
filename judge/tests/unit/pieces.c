/* Large texts are read in pieces, on several threads, and must give what small ones do. */
#include "base/random.h"
#include "process/pool.h"
#include "json/read.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(pieces, .timeout = 120);

static struct arena arena;

static const char *const items[] = {
    "7", "-1.5", "null", "\"a,b\"", "\"]\\\\\"", "\"\\\"[{\"", "[]", "[1,[2,3]]", "{\"k\": [\"},\"], \"\\u006c\": {}}",
};

static bool read_all(const struct buf *text, struct value *value, struct errors *errors) {
    pool_set_size(3);
    return json_read(source_from_text("big", text->data, text->length, &arena), value, &arena, errors);
}

static void add_array(struct buf *text, size_t count, struct random *dice) {
    for (size_t i = 0; i < count; i++)
        buf_printf(text, "%s%s", i ? ", " : "[", items[random_up_to(dice, COUNT_OF(items) - 1)]);
    buf_puts(text, " ]");
}

static void expect_items_in_place(const struct value *array, size_t count, const char *text, struct random *dice) {
    cr_assert(array->kind == VALUE_ARRAY && array->count == count);
    for (size_t i = 0; i < count; i++) {
        const char *written = items[random_up_to(dice, COUNT_OF(items) - 1)];
        struct value alone;
        cr_assert(json_read_text(written, &alone, &arena));
        cr_assert(value_equal(&array->items[i], &alone), "item %zu", i);
        cr_assert(strncmp(text + array->items[i].offset, written, strlen(written)) == 0, "item %zu", i);
    }
}

Test(pieces, long_arrays_at_any_depth_keep_their_items_and_places) {
    struct random dice = {5};
    struct buf text = {0};
    buf_puts(&text, "{\"cases\": [1, {\"input\": ");
    add_array(&text, 60000, &dice);
    buf_puts(&text, "}, ");
    add_array(&text, 3000, &dice);
    buf_puts(&text, "]}");

    struct value root;
    struct errors errors = {0};
    cr_assert(read_all(&text, &root, &errors));
    const struct value *cases = value_find(&root, "cases");
    cr_assert(cases->count == 3);

    dice = (struct random){5};
    expect_items_in_place(value_find(&cases->items[1], "input"), 60000, text.data, &dice);
    expect_items_in_place(&cases->items[2], 3000, text.data, &dice);
    buf_release(&text);
}

/* The fault is moved along, so that it falls before, on and after the end of a piece. */
Test(pieces, a_fault_is_found_wherever_a_piece_ends) {
    static const char *const faults[] = {",", "1 1,", "01,", "{\"a\":1,\"a\":2},", "1}", "[1,", "1],[", "\"a,"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        for (size_t before = 4088; before < 4100; before++) {
            struct buf text = {0};
            buf_putc(&text, '[');
            buf_repeat(&text, "1,", before);
            buf_puts(&text, faults[i]);
            buf_repeat(&text, "1,", 9000);
            buf_puts(&text, "1]");

            struct value value;
            struct errors errors = {0};
            cr_assert(!read_all(&text, &value, &errors) && errors_any(&errors), "%s after %zu", faults[i], before);
            errors_release(&errors);
            buf_release(&text);
        }
    }
}

Test(pieces, an_escaped_quote_ends_no_string_and_nothing_may_follow_a_long_item) {
    struct buf text = {0};
    buf_putc(&text, '[');
    buf_repeat(&text, "1,", 9000);
    buf_puts(&text, "\"\\\",\"]");

    struct value value;
    struct errors errors = {0};
    cr_assert(read_all(&text, &value, &errors) && value.count == 9001);

    struct buf outer = {0};
    buf_printf(&outer, "[%s 7]", text.data);
    cr_assert(!read_all(&outer, &value, &errors));
    errors_release(&errors);
    buf_release(&outer);
    buf_release(&text);
}

Test(pieces, a_column_far_along_a_line_counts_characters) {
    struct buf text = {0};
    buf_puts(&text, "é\n");
    buf_repeat(&text, "aé€", 2000);
    const struct source *source = source_from_text("line", text.data, text.length, &arena);
    for (size_t i = 0; i <= 2000; i++)
        cr_assert(source_column(source, strlen("é\n") + i * strlen("aé€")) == 3 * i + 1);
    buf_release(&text);
}

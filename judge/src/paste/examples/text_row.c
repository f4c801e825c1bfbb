#include "paste/examples/text_row.h"

#include "paste/examples/example.h"
#include "json/read.h"

static void place_at(struct value *value, uint32_t offset) {
    value->offset = offset;
    if (value->kind != VALUE_ARRAY && value->kind != VALUE_OBJECT)
        return;

    size_t count = value->kind == VALUE_OBJECT ? 2 * (size_t)value->count : value->count;
    for (size_t i = 0; i < count; i++)
        place_at(&value->items[i], offset);
}

static struct cursor cursor_over(const struct value *text, struct arena *arena, struct errors *faults) {
    struct cursor cursor = {
        .source = source_from_text("", text->string, text->count, arena),
        .at = text->string,
        .end = text->string + text->count,
        .arena = arena,
        .errors = faults,
    };
    cursor_skip(&cursor, CURSOR_SPACES);
    return cursor;
}

/* Where a string is wanted, a text with no quotes of its own is that string. */
static bool read_answer(struct test_case *row, const struct interface *interface, struct arena *arena,
                        struct errors *faults) {
    struct value *answer = row->answers.items;
    if (literal_is_text(example_answer_type(interface))) {
        struct value unquoted;
        if (*answer->string == '"' && json_read_text(answer->string, &unquoted, arena))
            *answer = unquoted;
        return true;
    }

    struct cursor text = cursor_over(answer, arena, faults);
    return example_read_answer(&text, interface, row);
}

bool text_row_read(struct test_case *row, const struct interface *interface, struct arena *arena,
                   struct errors *errors) {
    struct errors faults = {0};
    uint32_t offset = row->input.offset;
    struct cursor text = cursor_over(&row->input, arena, &faults);
    bool is_read = example_read_input(&text, interface, &row->input);
    place_at(&row->input, offset);

    if (is_read && interface && row->answers.count == 1 && row->answers.items->kind == VALUE_STRING) {
        offset = row->answers.items->offset;
        is_read = read_answer(row, interface, arena, &faults);
        place_at(&row->answers, offset);
    }

    VEC_EACH (fault, &faults.list) {
        errors_at(errors, row->source, offset, "in this text, at character %zu: %s", fault->column, fault->cause);
        errors_remedy(errors, "%s", fault->remedy);
    }
    errors_release(&faults);
    return is_read;
}

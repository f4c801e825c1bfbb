#include "problem/case_expressions.h"

#include "literal/literal.h"
#include "literal/patterns.h"
#include "json/write.h"

#define EXPRESSION_KEY "$expr"
#define EXPRESSION_REMEDY "write it as {\"" EXPRESSION_KEY "\": \"[0]*99+[7]\"}, with any string in 'single quotes'"

enum { MADE_MAX = 50000000, LARGE_BYTES = 1000, SHORTER_BY = 4 };

/* The errors' places are in the text of the expression. */
static bool evaluate(const struct value *text, struct value *value, struct arena *arena, struct errors *errors) {
    const struct source *source = source_from_text("", text->string, text->count, arena);
    struct cursor cursor = {
        .source = source, .at = source->text, .end = source->text + source->size, .arena = arena, .errors = errors};
    cursor_skip(&cursor, CURSOR_SPACES);
    if (!literal_starts(&cursor))
        return errors_add(errors, "it must start with an array, a range, a number or a quoted string");
    if (!literal_read(&cursor, TYPE_UNKNOWN, BARE_LINE, value))
        return false;

    cursor_skip(&cursor, CURSOR_SPACES);
    if (cursor.at != cursor.end)
        return errors_add(errors, "\"%.20s\" is left over", cursor.at);
    return true;
}

static void set_offsets(struct value *value, uint32_t offset) {
    value->offset = offset;
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        set_offsets(&value->items[i], offset);
}

static bool refuse(const struct expansion *expansion, const struct value *at, const char *cause, const char *remedy) {
    errors_at(expansion->errors, expansion->source, at->offset, "this expression cannot be read: %s", cause);
    return errors_remedy(expansion->errors, "%s", remedy);
}

/* The rows that a repeat makes share their items, so the value is copied: fitting it to a type changes it in place. */
static bool expand_one(struct expansion *expansion, struct value *object) {
    const struct value *text = value_find(object, EXPRESSION_KEY);
    if (object->count != 1 || text->kind != VALUE_STRING)
        return refuse(expansion, object, "it must be one string, with no other key beside it", EXPRESSION_REMEDY);
    if (expansion->made > MADE_MAX)
        return refuse(expansion, text, "those before it make too many items", "move this case to another file");

    struct errors faults = {0};
    struct value value;
    bool is_read = evaluate(text, &value, &faults.arena, &faults);
    if (is_read) {
        uint32_t offset = object->offset;
        *object = value_copy(&value, expansion->arena);
        set_offsets(object, offset);
        expansion->made += value_weight(object);
    } else {
        refuse(expansion, text, faults.list.items[0].cause, EXPRESSION_REMEDY);
    }
    errors_release(&faults);
    return is_read;
}

bool case_expressions_expand(struct expansion *expansion, struct value *value) {
    if (value->kind != VALUE_ARRAY && value->kind != VALUE_OBJECT)
        return true;
    if (value_find(value, EXPRESSION_KEY))
        return expand_one(expansion, value);

    for (size_t i = 0; i < value->count; i++) {
        struct value *part = value->kind == VALUE_OBJECT ? value_member(value, i) : &value->items[i];
        if (!case_expressions_expand(expansion, part))
            return false;
    }
    return true;
}

static bool reads_back(const struct buf *expression, const struct value *value) {
    struct errors ignored = {0};
    struct value text = value_text(expression->data, expression->length);
    struct value read;
    bool is_same = evaluate(&text, &read, &ignored.arena, &ignored) && value_equal(&read, value);
    errors_release(&ignored);
    return is_same;
}

static struct value shorten(const struct value *value, struct arena *arena) {
    struct buf text = {0};
    json_write(&text, value);
    size_t json_bytes = text.length;
    buf_truncate(&text, 0);
    if (json_bytes < LARGE_BYTES || !patterns_write(&text, value, json_bytes / SHORTER_BY) ||
        !reads_back(&text, value)) {
        buf_release(&text);
        return *value;
    }

    struct value member[] = {value_string(EXPRESSION_KEY), value_string(buf_finish(&text, arena))};
    return value_object(arena_copy(arena, member, sizeof member), 1);
}

struct value case_expressions_shorten(const struct value *values, struct arena *arena) {
    struct value shortened = value_new_array(arena, values->count);
    for (size_t i = 0; i < values->count; i++)
        shortened.items[i] = shorten(&values->items[i], arena);
    return shortened;
}

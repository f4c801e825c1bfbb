#include "value/transfer.h"

#include <stdlib.h>

/* Most items are integers. They are written through a copy of the writer, which can stay in registers. */
static void write_items(struct wire_writer *writer, const struct value *array) {
    const struct value *item = array->items;
    const struct value *end = item + array->count;
    while (item < end) {
        struct wire_writer copy = *writer;
        for (; item < end && item->kind == VALUE_INT; item++)
            wire_put_int(&copy, item->integer);
        *writer = copy;
        if (item < end)
            transfer_write(writer, item++);
    }
}

void transfer_write(struct wire_writer *writer, const struct value *value) {
    switch ((enum value_kind)value->kind) {
    case VALUE_NULL:
        wire_put_byte(writer, WIRE_NULL);
        break;
    case VALUE_BOOL:
        wire_put_byte(writer, value->boolean ? WIRE_TRUE : WIRE_FALSE);
        break;
    case VALUE_INT:
        wire_put_int(writer, value->integer);
        break;
    case VALUE_LARGE:
        wire_put_tagged(writer, WIRE_LARGE, value->large);
        break;
    case VALUE_REAL:
        wire_put_real(writer, value->real);
        break;
    case VALUE_STRING:
        wire_put_string(writer, value->string, value->count);
        break;
    case VALUE_ARRAY:
        wire_put_tagged(writer, WIRE_ARRAY, value->count);
        write_items(writer, value);
        break;
    case VALUE_OBJECT:
        abort();
    }
}

/* Every item takes a byte at least, so a count beyond the bytes left is a lie, caught before any allocation. */
static size_t read_count(struct wire_reader *reader) {
    uint64_t count = wire_get_varint(reader);
    if (count > (uint64_t)(reader->end - reader->at) || count > VALUE_COUNT_MAX)
        reader->bad = true;
    return reader->bad ? 0 : count;
}

static struct value read_value(struct wire_reader *reader, int depth, struct arena *arena) {
    unsigned tag = wire_get_byte(reader);
    if (tag == WIRE_FALSE || tag == WIRE_TRUE)
        return value_bool(tag == WIRE_TRUE);
    if (tag == WIRE_INT)
        return value_int(wire_get_int(reader));
    if (tag == WIRE_LARGE)
        return value_unsigned(wire_get_varint(reader));
    if (tag == WIRE_REAL)
        return value_real(wire_get_real(reader));
    if (tag == WIRE_STRING) {
        size_t length = read_count(reader);
        const char *bytes = (const char *)wire_get_bytes(reader, length);
        return value_text(arena_text(arena, bytes, length), length);
    }
    if (tag == WIRE_ARRAY && depth < WIRE_NESTING_MAX) {
        struct value array = value_new_array(arena, read_count(reader));
        for (size_t i = 0; i < array.count && !reader->bad; i++)
            array.items[i] = read_value(reader, depth + 1, arena);
        return array;
    }

    if (tag != WIRE_NULL)
        reader->bad = true;
    return (struct value){0};
}

struct value transfer_read(struct wire_reader *reader, struct arena *arena) {
    return read_value(reader, 0, arena);
}

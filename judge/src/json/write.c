#include "json/write.h"

#include "base/text.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct writer {
    struct buf *out;
    bool for_people;
    size_t stop_at;
};

static bool is_hidden(uint32_t code) {
    return code < ' ' || (code >= 0x7f && code < 0xa0) || unicode_is_blank(code) || unicode_is_zero_width(code);
}

static void write_text(const struct writer *writer, const char *at, size_t length) {
    static const char special[] = "\"\\\n\r\t";
    static const char letters[] = "\"\\nrt";
    struct buf *out = writer->out;
    buf_putc(out, '"');

    const char *end = at + length;
    while (at < end && out->length < writer->stop_at) {
        uint32_t code;
        size_t size = utf8_decode(at, end, &code);
        if (!size)
            buf_printf(out, writer->for_people ? "\\x%02x" : "\\\\x%02x", (unsigned char)*at++);
        else if (text_has(special, *at))
            buf_printf(out, "\\%c", letters[strchr(special, *at) - special]);
        else if (is_hidden(code))
            buf_printf(out, "\\u%04" PRIx32, code);
        else
            buf_add(out, at, size);
        at += size;
    }
    buf_putc(out, '"');
}

static const char *non_finite_name(double real) {
    if (isnan(real))
        return "NaN";
    return real < 0 ? "-Infinity" : "Infinity";
}

static void write_real(const struct writer *writer, double real) {
    if (!isfinite(real)) {
        buf_printf(writer->out, writer->for_people ? "%s" : "\"%s\"", non_finite_name(real));
        return;
    }

    /* Any shorter form of these would read back as another exact integer. */
    if (fabs(real) >= 0x1p53 && fabs(real) <= 0x1p64) {
        buf_printf(writer->out, "%.1f", real);
        return;
    }

    char digits[32];
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, real);
        if (strtod(digits, NULL) == real)
            break;
    }
    buf_printf(writer->out, "%s%s", digits, strpbrk(digits, ".e") ? "" : ".0");
}

static void write_value(const struct writer *writer, const struct value *value);

static void write_container(const struct writer *writer, const struct value *value) {
    bool is_object = value->kind == VALUE_OBJECT;
    buf_putc(writer->out, is_object ? '{' : '[');
    for (size_t i = 0; i < value->count && writer->out->length < writer->stop_at; i++) {
        if (i)
            buf_puts(writer->out, is_object ? ", " : ",");
        if (is_object) {
            write_value(writer, value_key(value, i));
            buf_puts(writer->out, ": ");
        }
        write_value(writer, is_object ? value_member(value, i) : &value->items[i]);
    }
    buf_putc(writer->out, is_object ? '}' : ']');
}

/* A checker or a reference is sent millions of integers, over which printf takes five times as long. */
static void write_digits(struct buf *out, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    buf_add(out, digits + first, sizeof digits - first);
}

static void write_value(const struct writer *writer, const struct value *value) {
    switch ((enum value_kind)value->kind) {
    case VALUE_NULL:
        buf_puts(writer->out, "null");
        break;
    case VALUE_BOOL:
        buf_puts(writer->out, value->boolean ? "true" : "false");
        break;
    case VALUE_INT:
        if (value->integer < 0)
            buf_putc(writer->out, '-');
        write_digits(writer->out, value->integer < 0 ? 0 - value->large : value->large);
        break;
    case VALUE_LARGE:
        write_digits(writer->out, value->large);
        break;
    case VALUE_REAL:
        write_real(writer, value->real);
        break;
    case VALUE_STRING:
        write_text(writer, value->string, value->count);
        break;
    case VALUE_ARRAY:
    case VALUE_OBJECT:
        write_container(writer, value);
        break;
    }
}

void json_write(struct buf *out, const struct value *value) {
    write_value(&(struct writer){.out = out, .stop_at = SIZE_MAX}, value);
}

void json_write_string(struct buf *out, const char *string) {
    write_text(&(struct writer){.out = out, .stop_at = SIZE_MAX}, string, strlen(string));
}

void json_show(struct buf *out, const struct value *value, size_t limit_bytes) {
    size_t stop_at = limit_bytes > SIZE_MAX - out->length ? SIZE_MAX : out->length + limit_bytes;
    write_value(&(struct writer){.out = out, .for_people = true, .stop_at = stop_at}, value);
}

const char *json_brief(const struct value *value, size_t width, struct arena *arena) {
    struct buf text = {0};
    json_show(&text, value, width + 1);
    if (text.length > width) {
        buf_truncate(&text, utf8_start(text.data, width - strlen("...")));
        buf_puts(&text, "...");
    }
    return buf_finish(&text, arena);
}

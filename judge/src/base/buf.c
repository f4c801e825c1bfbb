#include "base/buf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_BYTES = 64 };

/* Makes room for `extra` more bytes and the terminator. */
static void reserve(struct buf *buf, size_t extra) {
    if (buf->length + extra < buf->capacity)
        return;
    buf->capacity = 2 * (buf->length + extra) + SPARE_BYTES;
    buf->data = memory_resize(buf->data, buf->capacity);
}

void buf_add(struct buf *buf, const void *bytes, size_t length) {
    reserve(buf, length);
    if (length)
        memcpy(buf->data + buf->length, bytes, length);
    buf->length += length;
    buf->data[buf->length] = '\0';
}

void buf_puts(struct buf *buf, const char *string) {
    buf_add(buf, string, strlen(string));
}

void buf_putc(struct buf *buf, char byte) {
    buf_add(buf, &byte, 1);
}

void buf_repeat(struct buf *buf, const char *string, size_t times) {
    while (times--)
        buf_puts(buf, string);
}

void buf_printf(struct buf *buf, const char *format, ...) {
    va_list measuring;
    va_list writing;
    va_start(measuring, format);
    va_copy(writing, measuring);

    int length = vsnprintf(NULL, 0, format, measuring);
    if (length >= 0) {
        reserve(buf, (size_t)length);
        buf->length += (size_t)vsnprintf(buf->data + buf->length, (size_t)length + 1, format, writing);
    }

    va_end(writing);
    va_end(measuring);
}

void buf_join(struct buf *buf, const char *separator, const char *item) {
    if (buf->length)
        buf_puts(buf, separator);
    buf_puts(buf, item);
}

void buf_truncate(struct buf *buf, size_t length) {
    if (length < buf->length) {
        buf->length = length;
        buf->data[length] = '\0';
    }
}

const char *buf_string(const struct buf *buf) {
    return buf->data ? buf->data : "";
}

char *buf_finish(struct buf *buf, struct arena *arena) {
    char *text = arena_text(arena, buf->data, buf->length);
    buf_release(buf);
    return text;
}

void buf_release(struct buf *buf) {
    free(buf->data);
    *buf = (struct buf){0};
}

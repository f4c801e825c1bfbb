/* A growing string of bytes. A zeroed buf is empty; `data` is terminated once anything has been added. */
#pragma once

#include "base/memory.h"

struct buf {
    char *data;
    size_t length, capacity;
};

void buf_add(struct buf *buf, const void *bytes, size_t length);
void buf_puts(struct buf *buf, const char *string);
void buf_putc(struct buf *buf, char byte);
void buf_repeat(struct buf *buf, const char *string, size_t times);
void buf_printf(struct buf *buf, const char *format, ...) PRINTF_LIKE(2);
/* Adds `item`, after `separator` unless the buf is empty. */
void buf_join(struct buf *buf, const char *separator, const char *item);
void buf_truncate(struct buf *buf, size_t length);
/* The contents, borrowed until the next change. Never NULL. */
const char *buf_string(const struct buf *buf);
/* Moves the contents into the arena and releases the buf. */
char *buf_finish(struct buf *buf, struct arena *arena);
void buf_release(struct buf *buf);

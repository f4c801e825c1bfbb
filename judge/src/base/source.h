/* A user's text, decoded to UTF-8 however it was saved, with an index of its lines. The arena owns it. */
#pragma once

#include "base/errors.h"

#include <stdint.h>

#define SOURCE_LIMIT_BYTES (64 * MEBIBYTE)

struct source {
    const char *path;
    const char *text; /* terminated, without its byte order mark */
    size_t size;
    const uint32_t *line_starts;
    size_t line_count;
    const char *encoding; /* iconv's name for what the file is in; NULL for UTF-8 */
    size_t mark_bytes;    /* the length of its byte order mark on disk */
};

enum source_limit { LIMIT_WHOLE, LIMIT_EACH_LINE };

/* Reads a regular file. Returns NULL on failure. */
const struct source *source_load(const char *path, enum source_limit limit, struct arena *arena, struct errors *errors);
/* Reads a file of any kind, such as a pipe that the user named. Returns NULL on failure. */
const struct source *source_load_stream(const char *path, enum source_limit limit, struct arena *arena,
                                        struct errors *errors);
/* Reads a descriptor of any kind to its end; `path` names it in messages. Returns NULL on failure. */
const struct source *source_read(int fd, const char *path, enum source_limit limit, struct arena *arena,
                                 struct errors *errors);
/* Wraps terminated UTF-8 text, which is borrowed. */
const struct source *source_from_text(const char *path, const char *text, size_t size, struct arena *arena);

/* The line, from 1, that holds the byte at `offset`. */
size_t source_line(const struct source *source, size_t offset);
/* Its column there, from 1, in characters. */
size_t source_column(const struct source *source, size_t offset);
/* Adds `text` as the source's file would hold it: with its byte order mark, in its encoding. */
bool source_encode(const struct source *source, const char *text, size_t size, struct buf *out);

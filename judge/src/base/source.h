/* Reads a user's text, and decodes it to UTF-8 however it was saved. The arena owns it. */
#pragma once

#include "base/errors.h"
#include "base/source_text.h"

#include <stdint.h>

#define SOURCE_LIMIT_BYTES (64 * MEBIBYTE)

enum source_limit { LIMIT_WHOLE, LIMIT_EACH_LINE };

/* Reads a regular file. Returns NULL on failure. */
const struct source *source_load(const char *path, enum source_limit limit, struct arena *arena, struct errors *errors);
/* Reads a file of any kind, such as a pipe that the user named. Returns NULL on failure. */
const struct source *source_load_stream(const char *path, enum source_limit limit, struct arena *arena,
                                        struct errors *errors);
/* Reads a descriptor of any kind to its end; `path` names it in messages. Returns NULL on failure. */
const struct source *source_read(int fd, const char *path, enum source_limit limit, struct arena *arena,
                                 struct errors *errors);
/* Adds `text` as the source's file would hold it: with its byte order mark, in its encoding. */
bool source_encode(const struct source *source, const char *text, size_t size, struct buf *out);

/* A text in memory, with an index of its lines. The arena owns it. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

struct source {
    const char *path;
    const char *text; /* terminated, without its byte order mark */
    size_t size;
    const uint32_t *line_starts;
    size_t line_count;
    const uint32_t *characters_before; /* each block of the text; NULL unless a line is longer than a block */
    const char *encoding;              /* iconv's name for what the file is in; NULL for UTF-8 */
    size_t mark_bytes;                 /* the length of its byte order mark on disk */
};

/* Wraps terminated UTF-8 text, which is borrowed. */
const struct source *source_from_text(const char *path, const char *text, size_t size, struct arena *arena);
/* For a source whose text and size have been set. */
void source_index_lines(struct source *source, struct arena *arena);

/* The line, from 1, that holds the byte at `offset`. */
size_t source_line(const struct source *source, size_t offset);
/* Its column there, from 1, in characters. */
size_t source_column(const struct source *source, size_t offset);
/* How its first line ends; a line feed if it has only one. */
const char *source_line_ending(const struct source *source);

#include "base/source_text.h"

#include "base/text.h"

#include <string.h>

enum { BLOCK_BYTES = 1024 };

/* The start of the line after the one at `at`, or NULL if that one is the last. */
static const char *next_line(const char *at, const char *end, char line_end) {
    const char *found = memchr(at, line_end, (size_t)(end - at));
    return found ? found + 1 : NULL;
}

/* A file of one long line may have a case every few bytes, and each may be asked for its column. */
static void count_characters(struct source *source, struct arena *arena) {
    size_t blocks = source->size / BLOCK_BYTES + 1;
    uint32_t *before = ARENA_NEW(arena, uint32_t, blocks);
    for (size_t i = 1; i < blocks; i++)
        before[i] = before[i - 1] + (uint32_t)utf8_count(source->text + (i - 1) * BLOCK_BYTES, BLOCK_BYTES);
    source->characters_before = before;
}

void source_index_lines(struct source *source, struct arena *arena) {
    const char *end = source->text + source->size;
    char line_end = memchr(source->text, '\n', source->size) ? '\n' : '\r';

    size_t count = 0;
    for (const char *line = source->text; line; line = next_line(line, end, line_end))
        count++;

    uint32_t *starts = arena_alloc(arena, count * sizeof *starts);
    source->line_starts = starts;
    source->line_count = count;
    bool has_long_line = false;
    for (const char *line = source->text; line;) {
        const char *next = next_line(line, end, line_end);
        *starts++ = (uint32_t)(line - source->text);
        has_long_line |= (next ? next : end) - line > BLOCK_BYTES;
        line = next;
    }
    if (has_long_line)
        count_characters(source, arena);
}

const struct source *source_from_text(const char *path, const char *text, size_t size, struct arena *arena) {
    struct source *source = ARENA_NEW(arena, struct source, 1);
    *source = (struct source){.path = path, .text = text, .size = size};
    source_index_lines(source, arena);
    return source;
}

size_t source_line(const struct source *source, size_t offset) {
    size_t low = 0;
    size_t high = source->line_count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (source->line_starts[middle] <= offset)
            low = middle;
        else
            high = middle;
    }
    return low + 1;
}

static size_t characters_before(const struct source *source, size_t offset) {
    size_t block = offset / BLOCK_BYTES;
    return source->characters_before[block] + utf8_count(source->text + block * BLOCK_BYTES, offset % BLOCK_BYTES);
}

size_t source_column(const struct source *source, size_t offset) {
    size_t start = source->line_starts[source_line(source, offset) - 1];
    if (offset - start > BLOCK_BYTES)
        return characters_before(source, offset) - characters_before(source, start) + 1;
    return utf8_count(source->text + start, offset - start) + 1;
}

const char *source_line_ending(const struct source *source) {
    if (source->line_count < 2)
        return "\n";

    size_t length = source->line_starts[1];
    if (source->text[length - 1] == '\r')
        return "\r";
    if (length >= 2 && source->text[length - 2] == '\r')
        return "\r\n";
    return "\n";
}

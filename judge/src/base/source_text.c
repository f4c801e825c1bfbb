#include "base/source_text.h"

#include "base/text.h"

#include <string.h>

/* The start of the line after the one at `at`, or NULL if that one is the last. */
static const char *next_line(const char *at, const char *end, char line_end) {
    const char *found = memchr(at, line_end, (size_t)(end - at));
    return found ? found + 1 : NULL;
}

void source_index_lines(struct source *source, struct arena *arena) {
    const char *end = source->text + source->size;
    char line_end = memchr(source->text, '\n', source->size) ? '\n' : '\r';

    const char *second_line = next_line(source->text, end, line_end);
    size_t count = 1;
    for (const char *line = second_line; line; line = next_line(line, end, line_end))
        count++;

    uint32_t *starts = arena_alloc(arena, count * sizeof *starts);
    source->line_starts = starts;
    source->line_count = count;
    *starts++ = 0;
    for (const char *line = second_line; line; line = next_line(line, end, line_end))
        *starts++ = (uint32_t)(line - source->text);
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

size_t source_column(const struct source *source, size_t offset) {
    size_t start = source->line_starts[source_line(source, offset) - 1];
    return utf8_count(source->text + start, offset - start) + 1;
}

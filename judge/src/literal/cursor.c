#include "literal/cursor.h"

#include "base/text.h"

#include <string.h>
#include <strings.h>

uint32_t cursor_offset(const struct cursor *cursor) {
    return (uint32_t)(cursor->at - cursor->source->text);
}

size_t cursor_remaining(const struct cursor *cursor) {
    return (size_t)(cursor->end - cursor->at);
}

bool cursor_at(const struct cursor *cursor, const char *bytes) {
    return cursor->at < cursor->end && text_has(bytes, *cursor->at);
}

void cursor_skip(struct cursor *cursor, const char *bytes) {
    while (cursor_at(cursor, bytes))
        cursor->at++;
}

bool cursor_at_text(const struct cursor *cursor, const char *text) {
    size_t length = strlen(text);
    return cursor_remaining(cursor) >= length && strncasecmp(cursor->at, text, length) == 0;
}

bool cursor_accept(struct cursor *cursor, const char *text) {
    if (!cursor_at_text(cursor, text))
        return false;
    cursor->at += strlen(text);
    return true;
}

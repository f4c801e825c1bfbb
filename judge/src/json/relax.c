#include "json/relax.h"

#include "base/text.h"
#include "json/token.h"

#include <string.h>

static char *blank(char *from, char *to) {
    memset(from, ' ', (size_t)(to - from));
    return to;
}

/* Blanks a Markdown code fence round the whole text, with the name of its language. */
static void blank_fence(char *text, char *end) {
    char *opening = text + strspn(text, " \t\r\n");
    if (!text_starts_with(opening, "```") && !text_starts_with(opening, "~~~"))
        return;

    char mark = *opening;
    char *body = opening;
    char *closing = end;
    while (*body == mark)
        body++;
    body += strspn(body, " ");
    while (text_is_word(*body))
        body++;

    while (closing > body && json_is_space(closing[-1]))
        closing--;
    if (closing - body < (ptrdiff_t)strlen("```") || closing[-1] != mark)
        return;
    while (closing > body && closing[-1] == mark)
        closing--;

    blank(opening, body);
    blank(closing, end);
}

/* The end of the comment or invisible space at `at`, or `at` itself. */
static const char *skip_decoration(const char *at, const char *end) {
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\r\n");
    if (at[0] == '/' && at[1] == '*') {
        const char *closing = memmem(at + 2, (size_t)(end - at - 2), "*/", 2);
        return closing ? closing + 2 : at;
    }
    if (*at == '\f')
        return at + 1;
    return at + utf8_invisible(at, end);
}

const char *json_skip_to_token(const char *at, const char *end) {
    while (at < end) {
        const char *after = json_is_space(*at) ? at + 1 : skip_decoration(at, end);
        if (after == at)
            break;
        at = after;
    }
    return at;
}

char *json_relax(const struct source *source, struct arena *arena) {
    char *text = arena_text(arena, source->text, source->size);
    char *end = text + source->size;
    blank_fence(text, end);

    char *comma = NULL; /* the last token, if it is a comma after an item */
    char previous = '[';
    for (char *at = text; at < end;) {
        char *after = at + (skip_decoration(at, end) - at);
        if (after > at) {
            at = blank(at, after);
        } else if (json_is_space(*at)) {
            at++;
        } else if (at[0] == '/' && at[1] == '*') {
            at[1] = '?'; /* a comment that never ends stays a fault */
            break;
        } else {
            if (comma && (*at == ']' || *at == '}'))
                *comma = ' ';
            comma = *at == ',' && !text_has("[{,:", previous) ? at : NULL;
            previous = *at;
            at += *at == '"' ? json_scan_string(at, end).end - at : 1;
        }
    }
    return text;
}

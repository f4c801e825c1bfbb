#include "json/relax.h"

#include "base/text.h"
#include "json/token.h"

#include <string.h>

static char *blank(char *from, char *to) {
    memset(from, ' ', (size_t)(to - from));
    return to;
}

static void blank_fence(char *text, char *end) {
    char *opening = text + strspn(text, " \t\r\n");
    if (!text_starts_with(opening, "```") && !text_starts_with(opening, "~~~"))
        return;
    char mark = *opening, *body = opening, *closing = end;
    while (*body == mark)
        body++;
    body += strspn(body, " ");
    while (text_is_word(*body))
        body++;
    while (closing > body && json_is_space(closing[-1]))
        closing--;
    if (closing - body < 3 || closing[-1] != mark)
        return;
    while (closing > body && closing[-1] == mark)
        closing--;
    blank(opening, body);
    blank(closing, end);
}

/* The end of the comment or invisible space at `at`, or `at` itself. */
static char *skip_decoration(char *at, char *end) {
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\r\n");
    if (at[0] == '/' && at[1] == '*') {
        char *closing = memmem(at + 2, (size_t)(end - at - 2), "*/", 2);
        if (!closing)
            at[1] = '?'; /* stays a fault, and is not searched for again */
        return closing ? closing + 2 : at;
    }
    return at + (*at == '\f' ? 1 : utf8_invisible(at, end));
}

char *json_relax(const struct source *source, struct arena *arena) {
    char *text = arena_text(arena, source->text, source->size), *end = text + source->size;
    char *comma = NULL, previous = '[';
    blank_fence(text, end);
    for (char *at = text; at < end;) {
        char *after = skip_decoration(at, end);
        if (after > at) {
            at = blank(at, after);
        } else if (json_is_space(*at)) {
            at++;
        } else if (at[0] == '/' && at[1] == '?') {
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

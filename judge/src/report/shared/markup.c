#include "report/shared/markup.h"

#include "base/text.h"

#include <string.h>

/* NULL for a byte that may stand as it is. */
static const char *xml_entity(char byte) {
    switch (byte) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    default:
        return NULL;
    }
}

void markup_add_xml_bytes(struct buf *out, const char *text, size_t length) {
    struct buf visible = {0};
    text_add_visible(&visible, text, length);

    for (const char *at = buf_string(&visible); *at; at++) {
        const char *entity = xml_entity(*at);
        if (entity)
            buf_puts(out, entity);
        else
            buf_putc(out, *at);
    }
    buf_release(&visible);
}

void markup_add_xml(struct buf *out, const char *text) {
    markup_add_xml_bytes(out, text, strlen(text));
}

static bool is_letter_or_digit(char byte) {
    return text_is_word(byte) && byte != '_';
}

/* Markdown takes no underscore inside a word for emphasis, so two_sum can stay as it is. */
static bool needs_backslash(const char *start, const char *at) {
    if (*at != '_')
        return text_has("\\`*[]|#~$@!", *at);

    bool is_inside_word = at > start && is_letter_or_digit(at[-1]) && is_letter_or_digit(at[1]);
    return !is_inside_word;
}

void markup_add_markdown(struct buf *out, const char *text) {
    struct buf visible = {0};
    text_add_visible(&visible, text, strlen(text));

    const char *start = buf_string(&visible);
    for (const char *at = start; *at; at++) {
        if (text_has("&<>", *at))
            buf_puts(out, xml_entity(*at));
        else if (needs_backslash(start, at))
            buf_printf(out, "\\%c", *at);
        else if (*at == '\n')
            buf_putc(out, ' ');
        else
            buf_putc(out, *at);
    }
    buf_release(&visible);
}

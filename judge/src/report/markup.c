#include "report/markup.h"

#include "base/text.h"

#include <string.h>

void markup_add_xml_bytes(struct buf *out, const char *text, size_t length) {
    struct buf visible = {0};
    text_add_visible(&visible, text, length);
    for (const char *at = buf_string(&visible); *at; at++) {
        if (text_has("&<>", *at))
            buf_puts(out, *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : "&gt;");
        else if (text_has("\"'", *at))
            buf_puts(out, *at == '"' ? "&quot;" : "&#39;");
        else
            buf_putc(out, *at);
    }
    buf_release(&visible);
}

void markup_add_xml(struct buf *out, const char *text) {
    markup_add_xml_bytes(out, text, strlen(text));
}

void markup_add_markdown(struct buf *out, const char *text) {
    struct buf visible = {0};
    text_add_visible(&visible, text, strlen(text));
    for (const char *start = buf_string(&visible), *at = start; *at; at++) {
        bool is_inside_word =
            *at == '_' && at > start && text_is_word(at[-1]) && text_is_word(at[1]) && at[-1] != '_' && at[1] != '_';
        if (text_has("&<>", *at))
            markup_add_xml_bytes(out, at, 1);
        else if (text_has("\\`*_[]|#~$@!", *at) && !is_inside_word)
            buf_printf(out, "\\%c", *at);
        else
            buf_putc(out, *at == '\n' ? ' ' : *at);
    }
    buf_release(&visible);
}

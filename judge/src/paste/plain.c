/* Strips pasted text down to what a reader of the page saw. */
#include "base/text.h"
#include "paste/page.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct replacement {
    const char *from, *to;
};

static size_t replace(const char *at, const struct replacement *table, size_t count, struct buf *out) {
    for (size_t i = 0; i < count; i++) {
        if (*at == *table[i].from && text_starts_with(at, table[i].from)) {
            buf_puts(out, table[i].to);
            return strlen(table[i].from);
        }
    }
    return 0;
}

/* On an HTML page tags start lines, or close around the labels. A tag that is only inside a string is data. */
static bool is_html(const char *text) {
    static const char *const openers[] = {"<pre", "<p>", "<p ", "<strong", "<b>", "<div", "<h2", "<h3"};
    for (const char *line = text; *(line += strspn(line, " \t\r\n*/")); line += strcspn(line, "\n"))
        for (size_t i = 0; i < COUNT_OF(openers); i++)
            if (text_starts_with(line, openers[i]))
                return true;
    return strstr(text, "put:</strong>") || strstr(text, "put:</b>");
}

/* &#43; or &#x2B; for an ASCII character. Returns its length, or 0. */
static size_t replace_code(const char *at, struct buf *out) {
    char *end = NULL;
    long code = text_starts_with(at, "&#") ? strtol(at + 2 + (at[2] == 'x'), &end, at[2] == 'x' ? 16 : 10) : 0;
    if (code == 0xa0)
        code = ' ';
    if (code < ' ' || code > '~' || *end != ';')
        return 0;
    buf_putc(out, (char)code);
    return (size_t)(end + 1 - at);
}

static const char *strip_html(const char *text, struct arena *arena) {
    static const struct replacement entities[] = {{"&quot;", "\""},  {"&apos;", "'"},  {"&lt;", "<"},
                                                  {"&gt;", ">"},     {"&amp;", "&"},   {"&nbsp;", " "},
                                                  {"&hellip;", "…"}, {"&minus;", "-"}, {"<sup>", "^"}};
    struct buf out = {0};
    while (*text) {
        size_t length = replace(text, entities, COUNT_OF(entities), &out);
        length = length ? length : replace_code(text, &out);
        size_t tag =
            !length && *text == '<' && (text_is_word(text[1]) || text[1] == '/') ? 1 + strcspn(text + 1, "<>\n") : 0;
        if (tag && text[tag] == '>') {
            bool is_break =
                text_starts_with(text, "<br") || text_starts_with(text, "</p") || text_starts_with(text, "</div");
            buf_puts(&out, is_break && !text_has("\r\n", text[tag + 1]) ? "\n" : "");
            length = tag + 1;
        }
        if (!length)
            buf_putc(&out, *text++);
        text += length;
    }
    return buf_finish(&out, arena);
}

const char *page_skip_string(const char *line, const char *at, const char *end) {
    /* An apostrophe inside a word opens nothing. */
    if (*at != '"' && (*at != '\'' || (at > line && text_is_word(at[-1]))))
        return at;
    for (const char *inside = at + 1; inside < end && *inside != '\n'; inside++) {
        if (*inside == *at)
            return inside + 1;
        inside += *inside == '\\' && inside + 1 < end && inside[1] != '\n';
    }
    return at;
}

/* Comment marks, quotation marks, headings, bullets and fences at the start of a line. */
static const char *skip_margin(const char *at, const char *end) {
    for (const char *before = NULL; at != before && at < end;) {
        before = at;
        at += utf8_invisible(at, end);
        if (text_starts_with(at, "```") || text_starts_with(at, "~~~")) {
            const char *after = at + strspn(at, "`~");
            while (text_is_word(*after))
                after++;
            at = after + strspn(after, " \t\r") >= end ? end : at + 3;
        } else if (text_starts_with(at, "/*") || text_starts_with(at, "//") || text_starts_with(at, "*/")) {
            at += 2;
        } else if (text_has(" \t>*", *at) || (text_has("#-+", *at) && text_has("# ", at[1]))) {
            at++;
        }
    }
    return at < end ? at : end;
}

static void add_plain_line(struct buf *out, const char *line, const char *end) {
    static const struct replacement marks[] = {{"：", ":"},
                                               {"，", ","},
                                               {"＝", "="},
                                               {"［", "["},
                                               {"］", "]"},
                                               {"−", "-"},
                                               {"**", ""},
                                               {"`", ""},
                                               {"*/", ""},
                                               {"\\[", "["},
                                               {"\\]", "]"},
                                               {"\\_", "_"},
                                               {"\r", ""},
                                               {"Use Testcase", ""},
                                               {"Open Testcase", ""},
                                               {"添加到测试用例", ""}};
    bool strings_close = true; /* once one does not, looking again from each later quote would be quadratic */
    for (const char *at = skip_margin(line, end); at < end;) {
        uint32_t code;
        const char *after = strings_close ? page_skip_string(line, at, end) : at;
        strings_close &= after > at || *at != '"';
        bool is_data =
            after > at || (at > line && text_is_word(at[-1]) && text_starts_with(at, "**") && text_is_word(at[2]));
        size_t length = is_data ? 0 : replace(at, marks, COUNT_OF(marks), out);
        if (after == at && !length && (length = utf8_invisible(at, end)) && utf8_decode(at, end, &code) &&
            unicode_is_blank(code))
            buf_putc(out, ' ');
        if (!length)
            buf_add(out, at, length = after > at ? (size_t)(after - at) : 1);
        at += length;
    }
}

const struct source *page_plain_text(const struct source *source, struct arena *arena) {
    const char *text = is_html(source->text) ? strip_html(source->text, arena) : source->text;
    const char *end = text == source->text ? text + source->size : text + strlen(text);
    char line_end = memchr(text, '\n', (size_t)(end - text)) ? '\n' : '\r';
    struct buf out = {0};
    while (text < end) {
        const char *next = memchr(text, line_end, (size_t)(end - text));
        add_plain_line(&out, text, next ? next : end);
        buf_putc(&out, '\n');
        text = next ? next + 1 : end;
    }
    size_t size = out.length;
    return source_from_text(source->path, buf_finish(&out, arena), size, arena);
}

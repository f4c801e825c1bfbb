#include "paste/plain.h"

#include "base/text.h"
#include "paste/lines.h"
#include "paste/markdown.h"

#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xa0 };

struct replacement {
    const char *from;
    const char *to;
};

static const struct replacement html_entities[] = {
    {"&quot;", "\""}, {"&apos;", "'"},   {"&lt;", "<"},    {"&gt;", ">"},  {"&amp;", "&"},
    {"&nbsp;", " "},  {"&hellip;", "…"}, {"&minus;", "-"}, {"<sup>", "^"},
};

static const struct replacement page_marks[] = {
    /* Punctuation that is not ASCII */
    {"：", ":"},
    {"，", ","},
    {"＝", "="},
    {"［", "["},
    {"］", "]"},
    {"−", "-"},
    /* Markdown, and the ends of comments and of lines */
    {"**", ""},
    {"`", ""},
    {"*/", ""},
    {"\\[", "["},
    {"\\]", "]"},
    {"\\_", "_"},
    {"\r", ""},
    /* What leetcode-cli shows for a line break, and the marks that choose its look */
    {"↩", "\n"},
    {"\uFE0E", ""},
    {"\uFE0F", ""},
    /* The buttons of a result panel */
    {"Use Testcase", ""},
    {"Open Testcase", ""},
    {"添加到测试用例", ""},
};

/* Each replace_ function adds what the text at `at` stands for, and returns the length of that text.
 * If it finds nothing to replace, it adds nothing and returns 0. */
static size_t replace_from_table(const char *at, const struct replacement *table, size_t count, struct buf *out) {
    for (size_t i = 0; i < count; i++) {
        if (*at == *table[i].from && text_starts_with(at, table[i].from)) {
            buf_puts(out, table[i].to);
            return strlen(table[i].from);
        }
    }
    return 0;
}

/* code = "&#" (decimal | "x" hexadecimal) ";", for a printable ASCII character or a no-break space */
static size_t replace_character_code(const char *at, struct buf *out) {
    char *end;
    long code;
    if (text_starts_with(at, "&#x"))
        code = strtol(at + strlen("&#x"), &end, 16);
    else if (text_starts_with(at, "&#"))
        code = strtol(at + strlen("&#"), &end, 10);
    else
        return 0;

    if (code == NO_BREAK_SPACE)
        code = ' ';
    if (code < ' ' || code > '~' || *end != ';')
        return 0;

    buf_putc(out, (char)code);
    return (size_t)(end + 1 - at);
}

/* tag = "<" (word | "/") ... ">", on one line. It stands for nothing, or for a line break. */
static size_t replace_tag(const char *at, struct buf *out) {
    if (*at != '<' || (!text_is_word(at[1]) && at[1] != '/'))
        return 0;
    const char *closer = at + 1 + strcspn(at + 1, "<>\n");

    /* A tag ends on its own line, unless an attribute, such as a long style, opens at the end of that. */
    const char *line_end = closer[-1] == '\r' ? closer - 1 : closer;
    if (*closer == '\n' && line_end[-1] == '"' && line_end[-2] == '=')
        closer += strcspn(closer, "<>");
    if (*closer != '>')
        return 0;

    bool breaks_line = text_starts_with(at, "<br") || text_starts_with(at, "</p") || text_starts_with(at, "</div") ||
                       text_starts_with(at, "</h") || text_starts_with(at, "</li>");
    if (breaks_line && !text_has("\r\n", closer[1]))
        buf_putc(out, '\n');
    return (size_t)(closer + 1 - at);
}

/* What a browser does not show stands for its line breaks alone, which keep the numbers of the lines. */
static size_t replace_hidden(const char *at, struct buf *out) {
    static const struct {
        const char *opener, *closer;
    } hidden[] = {{"<!--", "-->"}, {"<script", "</script>"}, {"<style", "</style>"}};
    for (size_t i = 0; *at == '<' && i < COUNT_OF(hidden); i++) {
        const char *closer = text_starts_with(at, hidden[i].opener) ? strstr(at, hidden[i].closer) : NULL;
        if (!closer)
            continue;

        for (const char *inside = at; inside < closer; inside++)
            if (*inside == '\n')
                buf_putc(out, '\n');
        return (size_t)(closer - at) + strlen(hidden[i].closer);
    }
    return 0;
}

/* A blank character that is not ASCII stands for a space, and a zero-width one for nothing. */
static size_t replace_invisible(const char *at, const char *end, struct buf *out) {
    size_t length = utf8_invisible(at, end);
    uint32_t code;
    if (length && utf8_decode(at, end, &code) && unicode_is_blank(code))
        buf_putc(out, ' ');
    return length;
}

static bool starts_with_tag(const char *line) {
    static const char *const tags[] = {"<pre", "<p>", "<p ", "<strong", "<b>", "<div", "<h2", "<h3"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (text_starts_with(line, tags[i]))
            return true;
    }
    return false;
}

/* On an HTML page tags start lines, or close around the labels. A tag that is only inside a string is data. */
static bool is_html(const char *text) {
    const char *at = text;
    while (*at) {
        at += strspn(at, " \t\r\n*/");
        if (starts_with_tag(at))
            return true;
        at += strcspn(at, "\n");
    }
    return strstr(text, "put:</strong>") || strstr(text, "put:</b>");
}

static const char *strip_html(const char *at, struct arena *arena) {
    struct buf out = {0};
    while (*at) {
        size_t length = replace_from_table(at, html_entities, COUNT_OF(html_entities), &out);
        if (!length)
            length = replace_character_code(at, &out);
        if (!length)
            length = replace_hidden(at, &out);
        if (!length)
            length = replace_tag(at, &out);

        if (length)
            at += length;
        else
            buf_putc(&out, *at++);
    }
    return buf_finish(&out, arena);
}

/* The quote on the same line that closes the one at `opener`, or NULL. */
static const char *find_closing_quote(const char *opener, const char *end) {
    for (const char *at = opener + 1; at < end && *at != '\n'; at++) {
        if (*at == *opener)
            return at;
        if (*at == '\\' && at + 1 < end && at[1] != '\n')
            at++;
    }
    return NULL;
}

const char *plain_skip_string(struct string_finder *finder, const char *at) {
    /* Once a string does not close, looking again from each later quote would be quadratic. */
    if (finder->has_unclosed_string)
        return at;
    if (*at != '"' && *at != '\'')
        return at;
    bool is_apostrophe = *at == '\'' && at > finder->line && text_is_word(at[-1]);
    if (is_apostrophe)
        return at;

    const char *closer = find_closing_quote(at, finder->end);
    if (closer)
        return closer + 1;
    if (*at == '"')
        finder->has_unclosed_string = true;
    return at;
}

/* fence = ("```" | "~~~") language?
 * A fence that has its line to itself goes whole. Otherwise the word after it is text, and not a language. */
static const char *skip_fence(const char *at, const char *end) {
    const char *after = at + strspn(at, "`~");
    while (text_is_word(*after))
        after++;
    after += strspn(after, " \t\r");

    if (after >= end)
        return end;
    return at + strlen("```");
}

/* Moves past one comment mark, quotation mark, heading, bullet, fence or space, if one is there. */
static const char *skip_margin_mark(const char *at, const char *end) {
    at += utf8_invisible(at, end);
    if (text_starts_with(at, "```") || text_starts_with(at, "~~~"))
        return skip_fence(at, end);
    if (text_starts_with(at, "/*") || text_starts_with(at, "//") || text_starts_with(at, "*/"))
        return at + 2;

    bool is_heading_or_bullet = text_has("#-+", *at) && text_has("# ", at[1]);
    if (is_heading_or_bullet || text_has(" \t>*", *at))
        return at + 1;
    return at;
}

static const char *skip_margin(const char *at, const char *end) {
    while (at < end) {
        const char *after = skip_margin_mark(at, end);
        if (after == at)
            return at;
        at = after;
    }
    return end;
}

/* Whether these are the stars of 2**31, and not those of Markdown's bold. */
static bool is_power_sign(const char *line, const char *at) {
    return at > line && text_is_word(at[-1]) && text_starts_with(at, "**") && text_is_word(at[2]);
}

/* A page keeps a run of spaces from collapsing by making some of them no-break spaces, and a copy has those. */
static void add_string(struct buf *out, const char *at, const char *end) {
    static const struct replacement spaces[] = {{"\u00a0", " "}};
    while (at < end) {
        size_t length = replace_from_table(at, spaces, COUNT_OF(spaces), out);
        if (length)
            at += length;
        else
            buf_putc(out, *at++);
    }
}

static void add_plain_line(struct buf *out, const char *line, const char *end) {
    struct string_finder strings = {.line = line, .end = end};
    const char *at = skip_margin(line, end);
    while (at < end) {
        const char *string_end = plain_skip_string(&strings, at);
        if (string_end > at) {
            add_string(out, at, string_end);
            at = string_end;
            continue;
        }

        size_t length = 0;
        if (!is_power_sign(line, at))
            length = replace_from_table(at, page_marks, COUNT_OF(page_marks), out);
        if (!length)
            length = replace_invisible(at, end, out);

        if (length)
            at += length;
        else
            buf_putc(out, *at++);
    }
}

const struct source *page_plain_text(const struct source *source, struct arena *arena) {
    source = lines_restore(source, arena);
    bool has_tags = is_html(source->text);
    if (!has_tags)
        source = markdown_unescape(source, arena);

    const char *text = source->text;
    size_t size = source->size;
    if (has_tags) {
        text = strip_html(text, arena);
        size = strlen(text);
    }

    const char *end = text + size;
    struct buf out = {0};
    for (const char *line = text; line < end;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        if (!line_end)
            line_end = end;
        add_plain_line(&out, line, line_end);
        buf_putc(&out, '\n');
        line = line_end + 1;
    }

    size_t plain_size = out.length;
    return source_from_text(source->path, buf_finish(&out, arena), plain_size, arena);
}

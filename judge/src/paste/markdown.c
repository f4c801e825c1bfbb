#include "paste/markdown.h"

#include "base/text.h"

#include <string.h>

/* JSON has no escape for any of these, so a backslash before one cannot be a string's own. */
#define ESCAPED_MARKS "!#$%&()*+,-.:;<=>?@[]^_`{|}~"

/* In a Markdown file, a string's own \\ and \n are written \\\\ and \\n. A lone \\ could be either, and stays. */
static bool is_doubled_escape(const char *at) {
    return text_starts_with(at, "\\\\n") || text_starts_with(at, "\\\\t");
}

static void add_unescaped(struct buf *out, const char *at, const char *end, bool is_file) {
    while (at < end) {
        size_t dropped = 0;
        size_t kept = 1;
        if (is_file && text_starts_with(at, "\\\\\\\\")) {
            dropped = 2;
            kept = 2;
        } else if (text_starts_with(at, "\\\\") && !(is_file && is_doubled_escape(at))) {
            kept = 2;
        } else if (*at == '\\' && text_has(ESCAPED_MARKS "\\", at[1])) {
            dropped = 1;
        }
        buf_add(out, at + dropped, kept);
        at += dropped + kept;
    }
}

static bool opens_or_closes_code(const char *line) {
    line += strspn(line, " >");
    return text_starts_with(line, "```") || text_starts_with(line, "~~~");
}

static bool is_code(const char *line, size_t length) {
    return text_starts_with(line, "    ") || *line == '\t' || memchr(line, '`', length);
}

const struct source *markdown_unescape(const struct source *source, struct arena *arena) {
    bool is_file = text_ends_with_any_case(source->path, ".md");
    bool has_bold_label = strstr(source->text, "**Input") || strstr(source->text, "**输入");
    if (!is_file && !has_bold_label)
        return source;

    struct buf out = {0};
    bool in_fence = false;
    const char *end = source->text + source->size;
    for (const char *line = source->text; line < end;) {
        const char *line_end = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((line_end ? line_end + 1 : end) - line);
        if (opens_or_closes_code(line))
            in_fence = !in_fence;

        if (in_fence || is_code(line, length))
            buf_add(&out, line, length);
        else
            add_unescaped(&out, line, line + length, is_file);
        line += length;
    }

    size_t size = out.length;
    return source_from_text(source->path, buf_finish(&out, arena), size, arena);
}

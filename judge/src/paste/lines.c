#include "paste/lines.h"

#include "base/text.h"
#include "paste/words.h"

#include <string.h>

#define COMMENT_MARK "//"
#define REGION_BEGIN "leetcode submit region begin"
#define REGION_END "leetcode submit region end"

/* The plugin cuts a line after every 80 characters, and puts a comment mark before each further piece. */
enum { FIRST_PIECE_WIDTH = 80, LATER_PIECE_WIDTH = 82, FOUR_BYTE_CHARACTER = 0xf0 };

const struct source *lines_with_feeds(const struct source *paste, struct arena *arena) {
    if (!memchr(paste->text, '\r', paste->size))
        return paste;

    char *text = arena_text(arena, paste->text, paste->size);
    for (size_t i = 0; i < paste->size; i++) {
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
    }
    return source_from_text(paste->path, text, paste->size, arena);
}

static size_t line_length(const char *line) {
    return strcspn(line, "\r\n");
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool line_has(const char *line, const char *words) {
    return memmem(line, line_length(line), words, strlen(words)) != NULL;
}

/* As Java counts it, to which a character of four bytes is two. */
static size_t line_width(const char *line) {
    size_t length = line_length(line);
    size_t width = utf8_count(line, length);
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)line[i] >= FOUR_BYTE_CHARACTER)
            width++;
    }
    return width;
}

static bool is_from_plugin(const char *text) {
    static const char *const signs[] = {REGION_BEGIN, "Related Topics", "//Input:", "//输入"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (strstr(text, signs[i]))
            return true;
    }
    return false;
}

static const char *skip_comment_lines(const char *line) {
    while (text_starts_with(line, COMMENT_MARK) && !line_has(line, "leetcode submit region"))
        line = next_line(line);
    return line;
}

/* A comment with a wider line was never cut, so any line of 80 characters in it is whole. */
static bool may_be_cut(const char *comment, const char *end) {
    for (const char *line = comment; line < end; line = next_line(line)) {
        if (line_width(line) > LATER_PIECE_WIDTH)
            return false;
    }
    return true;
}

static bool starts_with_label(const char *line) {
    line += strspn(line, "/ ");
    return words_at(line, "Input:|Output:|Explanation:|输入：|输入:|输出：|输出:|解释：|解释:");
}

/* Adds a line and the pieces that were cut off it, then an empty comment for each. Returns the line after them. */
static const char *add_joined_line(struct buf *out, const char *line, const char *end) {
    buf_add(out, line, line_length(line));
    bool is_cut = line_width(line) == FIRST_PIECE_WIDTH;
    size_t joined = 0;
    for (line = next_line(line); is_cut && line < end && !starts_with_label(line); line = next_line(line)) {
        const char *piece = line + strlen(COMMENT_MARK);
        buf_add(out, piece, line_length(piece));
        is_cut = line_width(line) == LATER_PIECE_WIDTH;
        joined++;
    }

    buf_putc(out, '\n');
    buf_repeat(out, COMMENT_MARK "\n", joined);
    return line;
}

static void add_comment(struct buf *out, const char *comment, const char *end) {
    if (!may_be_cut(comment, end)) {
        buf_add(out, comment, (size_t)(end - comment));
        return;
    }
    for (const char *line = comment; line < end;)
        line = add_joined_line(out, line, end);
}

const struct source *lines_restore(const struct source *paste, struct arena *arena) {
    paste = lines_with_feeds(paste, arena);
    bool has_null_byte = strlen(paste->text) < paste->size;
    if (has_null_byte || !is_from_plugin(paste->text))
        return paste;

    struct buf out = {0};
    bool in_solution = false; /* where the comments are the user's own */
    for (const char *line = paste->text; *line;) {
        const char *end = in_solution ? line : skip_comment_lines(line);
        if (end > line) {
            add_comment(&out, line, end);
        } else {
            end = next_line(line);
            buf_add(&out, line, (size_t)(end - line));
            if (line_has(line, REGION_BEGIN))
                in_solution = true;
            else if (line_has(line, REGION_END))
                in_solution = false;
        }
        line = end;
    }

    size_t size = out.length;
    return source_from_text(paste->path, buf_finish(&out, arena), size, arena);
}

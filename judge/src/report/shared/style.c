#include "report/shared/style.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { BLOCK_LINE_MAX_BYTES = 400, ASCII_MAX = 0x7f, SHORT_ESCAPE_MAX = 0xffff };

/* The first of the variables that is set decides. */
static bool locale_is_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return strcasestr(value, "utf-8") || strcasestr(value, "utf8");
    }
    return false;
}

static bool wants_color(int fd, enum color_choice choice) {
    if (choice != COLOR_AUTO)
        return choice == COLOR_ALWAYS;
    if (fd < 0 || !isatty(fd))
        return false;

    const char *no_color = getenv("NO_COLOR");
    if (no_color && *no_color)
        return false;

    const char *terminal = getenv("TERM");
    return !terminal || !text_equal(terminal, "dumb");
}

struct style style_for(int fd, enum color_choice choice) {
    return (struct style){.color = wants_color(fd, choice), .unicode = locale_is_utf8()};
}

/* The text must be valid UTF-8. Characters beyond ASCII become escapes, as C writes them. */
static void add_as_ascii(struct buf *out, const char *text, size_t length) {
    const char *end = text + length;
    while (text < end) {
        uint32_t code;
        text += utf8_decode(text, end, &code);
        if (code <= ASCII_MAX)
            buf_putc(out, (char)code);
        else if (code <= SHORT_ESCAPE_MAX)
            buf_printf(out, "\\u%04" PRIx32, code);
        else
            buf_printf(out, "\\U%08" PRIx32, code);
    }
}

/* Escapes whatever the terminal would act on, or could not show. */
static void add_safe(struct buf *out, const struct style *style, const char *text, size_t length) {
    if (style->unicode) {
        text_add_visible(out, text, length);
        return;
    }

    struct buf visible = {0};
    text_add_visible(&visible, text, length);
    add_as_ascii(out, buf_string(&visible), visible.length);
    buf_release(&visible);
}

void style_add(struct buf *out, const struct style *style, enum tone tone, const char *text) {
    static const char *const escapes[] = {
        [TONE_GOOD] = "\033[32m",    /* green */
        [TONE_BAD] = "\033[1;31m",   /* bold red */
        [TONE_WARNING] = "\033[33m", /* yellow */
        [TONE_FAINT] = "\033[2m",    /* dim */
        [TONE_STRONG] = "\033[1m",   /* bold */
    };
    static const char reset[] = "\033[0m";

    bool is_colored = style->color && tone != TONE_PLAIN;
    if (is_colored)
        buf_puts(out, escapes[tone]);
    add_safe(out, style, text, strlen(text));
    if (is_colored)
        buf_puts(out, reset);
}

/* A character that the locale does not know is taken to fill one column. */
static size_t character_width(uint32_t code) {
    int columns = wcwidth((wchar_t)code);
    if (columns < 0)
        return 1;
    return (size_t)columns;
}

static size_t width_of(const struct style *style, const char *text, size_t length) {
    struct buf safe = {0};
    add_safe(&safe, style, text, length);

    size_t width = 0;
    const char *at = buf_string(&safe);
    const char *end = at + safe.length;
    while (at < end) {
        uint32_t code;
        at += utf8_decode(at, end, &code);
        width += character_width(code);
    }

    buf_release(&safe);
    return width;
}

size_t style_width(const struct style *style, const char *text) {
    return width_of(style, text, strlen(text));
}

void style_add_padded(struct buf *out, const struct style *style, enum tone tone, const char *text, size_t width) {
    style_add(out, style, tone, text);

    size_t taken = style_width(style, text);
    if (taken < width)
        buf_repeat(out, " ", width - taken);
}

static size_t word_length(const char *text) {
    return strcspn(text, " \n");
}

/* Its comma included. */
static size_t list_item_length(const char *text) {
    const char *comma = strstr(text, ", ");
    if (!comma)
        return strlen(text);
    return (size_t)(comma + 1 - text);
}

/* text = (gap piece)*, where a gap is any spaces and line breaks, and `piece_length` says where a piece ends.
 * A gap becomes a new line if it holds a line break, or if the next piece would not fit. */
static void fold(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent,
                 size_t (*piece_length)(const char *text)) {
    bool is_first = true;
    while (*text) {
        size_t gap = strspn(text, " \n");
        const char *piece = text + gap;
        size_t length = piece_length(piece);
        size_t width = width_of(style, piece, length);

        bool has_line_break = memchr(text, '\n', gap) != NULL;
        bool overflows = !is_first && column + gap + width > LINE_WIDTH;
        if (has_line_break || overflows) {
            buf_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        } else {
            buf_repeat(out, " ", gap);
            column += gap;
        }

        add_safe(out, style, piece, length);
        column += width;
        text = piece + length;
        is_first = false;
    }
    buf_putc(out, '\n');
}

void style_add_wrapped(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent) {
    fold(out, style, text, column, indent, word_length);
}

void style_add_list(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent) {
    fold(out, style, text, column, indent, list_item_length);
}

static void add_block_line(struct buf *out, const struct style *style, const char *line, size_t length, bool may_cut) {
    if (may_cut && length > BLOCK_LINE_MAX_BYTES) {
        add_safe(out, style, line, BLOCK_LINE_MAX_BYTES);
        buf_puts(out, "...\n");
        return;
    }

    if (length && line[length - 1] == '\r')
        length--;
    add_safe(out, style, line, length);
    buf_putc(out, '\n');
}

void style_add_block(struct buf *out, const struct style *style, const char *text, size_t length, size_t indent,
                     size_t max_lines) {
    bool may_cut = max_lines != SIZE_MAX;
    size_t lines = 0;
    size_t start = 0;
    while (start < length) {
        const char *line = text + start;
        size_t line_length = length - start;
        const char *line_break = memchr(line, '\n', line_length);
        if (line_break)
            line_length = (size_t)(line_break - line);

        if (lines < max_lines) {
            if (lines > 0)
                buf_repeat(out, " ", indent);
            add_block_line(out, style, line, line_length, may_cut);
        }
        lines++;
        start += line_length + 1;
    }

    if (lines > max_lines) {
        size_t hidden = lines - max_lines;
        buf_repeat(out, " ", indent);
        buf_printf(out, "(%zu more line%s with --verbose)\n", hidden, text_plural(hidden));
    }
}

#include "report/style.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { BLOCK_LINE_MAX_BYTES = 400 };

static bool locale_is_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return strcasestr(value, "utf-8") || strcasestr(value, "utf8");
    }
    return false;
}

struct style style_for(int fd, enum color_choice choice) {
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool wanted = fd >= 0 && isatty(fd) && !(no_color && *no_color) && !(terminal && text_equal(terminal, "dumb"));
    return (struct style){choice == COLOR_AUTO ? wanted : choice == COLOR_ALWAYS, locale_is_utf8()};
}

static void add_safe(struct buf *out, const struct style *style, const char *text, size_t length) {
    struct buf visible = {0};
    text_add_visible(style->unicode ? out : &visible, text, length);
    for (const char *at = buf_string(&visible), *end = at + visible.length; at < end;) {
        uint32_t code;
        at += utf8_decode(at, end, &code);
        if (code < 0x80)
            buf_putc(out, (char)code);
        else
            buf_printf(out, code > 0xffff ? "\\U%08" PRIx32 : "\\u%04" PRIx32, code);
    }
    buf_release(&visible);
}

void style_add(struct buf *out, const struct style *style, enum tone tone, const char *text) {
    static const char *const codes[] = {
        [TONE_GOOD] = "32", [TONE_BAD] = "1;31", [TONE_WARNING] = "33", [TONE_FAINT] = "2", [TONE_STRONG] = "1"};
    bool colored = style->color && tone != TONE_PLAIN;
    if (colored)
        buf_printf(out, "\033[%sm", codes[tone]);
    add_safe(out, style, text, strlen(text));
    buf_puts(out, colored ? "\033[0m" : "");
}

static size_t width_of(const struct style *style, const char *text, size_t length) {
    struct buf safe = {0};
    size_t width = 0;
    add_safe(&safe, style, text, length);
    for (const char *at = buf_string(&safe), *end = at + safe.length; at < end;) {
        uint32_t code;
        at += utf8_decode(at, end, &code);
        int columns = wcwidth((wchar_t)code);
        width += columns < 0 ? 1 : (size_t)columns;
    }
    buf_release(&safe);
    return width;
}

size_t style_width(const struct style *style, const char *text) {
    return width_of(style, text, strlen(text));
}

void style_add_padded(struct buf *out, const struct style *style, enum tone tone, const char *text, size_t width) {
    size_t taken = style_width(style, text);
    style_add(out, style, tone, text);
    buf_repeat(out, " ", taken < width ? width - taken : 0);
}

static size_t piece_length(const char *text, bool is_list) {
    const char *comma = is_list ? strstr(text, ", ") : NULL;
    return !is_list ? strcspn(text, " \n") : comma ? (size_t)(comma + 1 - text) : strlen(text);
}

static void fold(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent,
                 bool is_list) {
    for (bool is_first = true; *text; is_first = false) {
        size_t gap = strspn(text, " \n"), length = piece_length(text + gap, is_list),
               width = width_of(style, text + gap, length);
        if (memchr(text, '\n', gap) || (!is_first && column + gap + width > LINE_WIDTH)) {
            buf_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        } else {
            buf_repeat(out, " ", gap);
            column += gap;
        }
        add_safe(out, style, text + gap, length);
        column += width;
        text += gap + length;
    }
    buf_putc(out, '\n');
}

void style_add_wrapped(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent) {
    fold(out, style, text, column, indent, false);
}

void style_add_list(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent) {
    fold(out, style, text, column, indent, true);
}

void style_add_block(struct buf *out, const struct style *style, const char *text, size_t length, size_t indent,
                     size_t max_lines) {
    size_t lines = 0;
    for (const char *at = text, *end = text + length; at < end; lines++) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        size_t size = (size_t)((line_end ? line_end : end) - at);
        bool is_cut = size > BLOCK_LINE_MAX_BYTES && max_lines != SIZE_MAX;
        if (lines < max_lines) {
            buf_repeat(out, " ", lines ? indent : 0);
            add_safe(out, style, at, is_cut ? BLOCK_LINE_MAX_BYTES : size - (size && at[size - 1] == '\r'));
            buf_puts(out, is_cut ? "...\n" : "\n");
        }
        at += size + (line_end != NULL);
    }
    if (lines > max_lines)
        buf_printf(out, "%*s(%zu more line%s with --verbose)\n", (int)indent, "", lines - max_lines,
                   text_plural(lines - max_lines));
}

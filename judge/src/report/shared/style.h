/* How text for people looks: colour and symbols where the terminal has them, and lines that fit 80 columns. */
#pragma once

#include "base/buf.h"

#include <stdbool.h>

enum { LINE_WIDTH = 80 };

enum color_choice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };
enum tone { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_WARNING, TONE_FAINT, TONE_STRONG };

struct style {
    bool color;
    bool unicode;
};

/* For text that goes to descriptor `fd`; -1 for a file. */
struct style style_for(int fd, enum color_choice choice);
/* Adds text, made safe for a terminal, in a tone. */
void style_add(struct buf *out, const struct style *style, enum tone tone, const char *text);
/* The same, padded to `width` columns. */
void style_add_padded(struct buf *out, const struct style *style, enum tone tone, const char *text, size_t width);
/* Adds text and a line break, folding it at spaces. The line holds `column` characters already. */
void style_add_wrapped(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent);
/* The same, folding only after commas. */
void style_add_list(struct buf *out, const struct style *style, const char *text, size_t column, size_t indent);
/* Adds up to `max_lines` lines, each after `indent` spaces but the first, and says how many more there are.
 * Very long lines are cut, unless `max_lines` is SIZE_MAX. */
void style_add_block(struct buf *out, const struct style *style, const char *text, size_t length, size_t indent,
                     size_t max_lines);
/* The columns that style_add takes for the text. */
size_t style_width(const struct style *style, const char *text);

/* The parts that the charts are drawn with. Lengths are in pixels, and `kind` is a class of the page's style sheet. */
#pragma once

#include "base/buf.h"

/* The style sheet has this many colours, as the classes s0, s1 and so on. */
enum { SVG_SERIES_COLOURS = 6 };

/* `description` is for those who cannot see the picture. */
void svg_open(struct buf *out, const char *kind, double width, double height, const char *description);
void svg_close(struct buf *out);
/* `y` is the baseline. `anchor` says which part of the text is at `x`: start, middle or end. */
void svg_add_label(struct buf *out, double x, double y, const char *anchor, const char *text);
void svg_add_line(struct buf *out, const char *kind, double x1, double y1, double x2, double y2);

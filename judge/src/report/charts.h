/* The pictures of the HTML report, as inline SVG. They take their colours from the page's style sheet. */
#pragma once

#include "compare/comparison.h"

/* A bar for each variant, with its interval, and a line at the cost of an empty call. */
void chart_add_timings(struct buf *out, const struct comparison *comparison);
/* Time against size, on logarithmic axes. Adds nothing if no variant has a curve. */
void chart_add_growth(struct buf *out, const struct comparison *comparison);
/* report/chart_map.c: the answer to every input of a small domain, with disagreements marked. */
void chart_add_map(struct buf *out, const struct comparison *comparison);

/* Shared by those. `anchor` is start, middle or end. */
void chart_open(struct buf *out, const char *kind, double width, double height, const char *description);
void chart_add_label(struct buf *out, double x, double y, const char *anchor, const char *text);

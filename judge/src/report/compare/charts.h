/* The pictures of the HTML report, as inline SVG. They take their colours from the page's style sheet. */
#pragma once

#include "compare/comparison.h"
#include "report/compare/chart_map.h"

/* A bar for each variant, with its interval, and a line at the cost of an empty call. */
void chart_add_timings(struct buf *out, const struct comparison *comparison);
/* Time against size, on logarithmic axes. Adds nothing if no variant has a curve. */
void chart_add_growth(struct buf *out, const struct comparison *comparison);

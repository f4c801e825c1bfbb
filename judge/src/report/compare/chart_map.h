/* A picture of the answer to every input of a small domain, as inline SVG. */
#pragma once

#include "compare/comparison.h"

/* Marks the inputs on which the variants disagree. Adds nothing if fewer than two inputs were mapped. */
void chart_add_map(struct buf *out, const struct comparison *comparison);

/* People rename parameters. This gives lines that were written in a page's names those of a solution. */
#pragma once

#include "constraints/resolve/names.h"

/* The inputs correspond by position. The page's interface may lack some of a class's methods. */
struct renaming {
    struct names page; /* its inputs, and what the lines to be renamed define */
    struct names own;  /* the solution's inputs, and what any lines that it already has define */
    struct arena *arena;
};

/* Where methods differ about a name, the line is said once for each. A phrase such as `t rises` may tie the calls of
 * several methods together, and so cannot be split: it gives none. */
node_list rename_line(const struct renaming *renaming, const struct node *line);

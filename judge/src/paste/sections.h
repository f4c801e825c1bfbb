/* The two parts of a page that speak of its inputs: the statement, and the list of constraints. */
#pragma once

#include "base/source.h"

struct sections {
    string_list statement;   /* sentence by sentence */
    string_list constraints; /* line by line */
    bool keeps_powers;       /* it has markup or some written power, so its superscripts have not been flattened */
};

/* The page may be text, Markdown or HTML, and have C in it or around it.
 * A superscript becomes a power, as in 10^5. */
struct sections sections_read(const struct source *page, struct arena *arena);

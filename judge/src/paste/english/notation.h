/* Rewrites the signs and numbers of a page's line as the language of constraints has them. */
#pragma once

#include "paste/english/vocabulary.h"

struct notation {
    bool is_flattened;    /* the page is a copy that has lost its superscripts, so 10^5 reads 105 */
    string_list readings; /* each number that has been restored, once: "105 as 10^5" */
    struct arena *arena;
};

const char *notation_tidy(struct notation *notation, const char *line);
/* The ways to read a tidy line whose subscripts and superscripts run into its names. "2n - 1" has three if the page is
 * flattened, and most lines have one. */
string_list notation_readings(const struct notation *notation, const struct vocabulary *vocabulary, const char *line);

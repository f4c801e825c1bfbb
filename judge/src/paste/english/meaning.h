/* What a sentence of a page may mean, as the trees of constraints. The readers only propose: a claim is taken if it
 * compiles and the examples keep it. */
#pragma once

#include "constraints/syntax/tree.h"

/* One thing that a sentence says: the ways to write it, the likeliest first. With none, no line can state it. */
typedef node_list claim;

struct meaning {
    VEC(claim) claims;
    bool is_partial; /* the sentence says more than the claims do */
};

void meaning_add(struct meaning *meaning, const struct node *line, struct arena *arena);
/* Gives the last claim another way to be written. */
void meaning_add_alternative(struct meaning *meaning, const struct node *line, struct arena *arena);

/* Reads the clauses of a page that are in signs, such as "0 <= parent[i] < n for all i >= 1". */
#pragma once

#include "paste/clauses/scan.h"

/* Appends the trees of one clause, and moves past it. Returns false if words follow that it cannot account for; it may
 * then still have appended the comparisons that stand before them. */
bool comparisons_read(struct scan *scan, node_list *formulas);
/* The comparisons of a chain one by one, for when the whole of it cannot be taken. */
node_list comparisons_split(const struct node *chain, struct arena *arena);

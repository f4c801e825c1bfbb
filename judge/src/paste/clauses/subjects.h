/* Reads what a clause is about. A subject is always some input: never the answer, nor a thing of the story. */
#pragma once

#include "paste/clauses/clause.h"
#include "paste/clauses/scan.h"

/* The words for the single numbers of an array or a grid. */
#define CELLS "value|values|integer|integers|number|numbers|element|elements"

/* Both return false, without moving, if no subject starts here. */
bool subject_read(struct scan *scan, struct subject *subject);
/* Only a list of inputs or parts by name, as in "s, t and words[i]". */
bool subject_read_names(struct scan *scan, struct subject *subject);

/* What "the graph", "the tree", "the strings" and "the array" stand for in this problem; none if that is unclear. */
node_list subject_graphs(const struct vocabulary *vocabulary);
node_list subject_trees(const struct vocabulary *vocabulary);
node_list subject_strings(const struct vocabulary *vocabulary);
node_list subject_lone_array(const struct vocabulary *vocabulary);

/* The names that a page defines in passing: for the parts of an input's items, and for the lengths of inputs. */
#pragma once

#include "paste/english/meaning.h"
#include "paste/english/vocabulary.h"

/* Adds the parts that the sentence names, as in "edges[i] = [u, v]", to the vocabulary, and claims each such naming.
 * The meaning is partial if the sentence says anything else. */
struct meaning definitions_name_parts(struct vocabulary *vocabulary, const char *sentence);
/* What a name that the constraints use, but never define, may stand for, going by the statement. */
claim definitions_propose(const struct vocabulary *vocabulary, const string_list *statement, const char *name);
/* That a grid is square, or at least has rows of one length, if the sentence gives its size or calls it a matrix. */
struct meaning definitions_of_grids(const struct vocabulary *vocabulary, const char *sentence);

/* What a page's statement adds to its constraints: names for the parts and the lengths of inputs, and promises. */
#pragma once

#include "paste/english/vocabulary.h"

/* Adds the parts that the text names, as in "edges[i] = [u, v]", to the vocabulary, and claims each such naming. */
void statement_name_parts(struct vocabulary *vocabulary, const char *text, struct meaning *meaning);
/* What a name that the constraints use, but never define, may stand for. */
void statement_define(const struct vocabulary *vocabulary, const string_list *sentences, const char *name,
                      struct meaning *meaning);
/* The promises of one sentence, such as that an array is sorted or a grid is square. */
void statement_promises(const struct vocabulary *vocabulary, const char *sentence, struct meaning *meaning);
/* Whether the sentence assures the reader of something about the tests. */
bool statement_is_guarantee(const char *sentence);

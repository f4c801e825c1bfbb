/* Writes a tree as the text that reads back as that tree. */
#pragma once

#include "constraints/syntax/tree.h"

const char *node_print(const struct node *node, struct arena *arena);
/* "are" for "is", and so on; NULL for a word that is no verb of a phrase. */
const char *syntax_plural(const char *word);

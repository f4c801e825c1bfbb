/* Turns lines about the order of a class's calls into rules. */
#pragma once

#include "constraints/resolve/formulas.h"

void call_lines_list_phrases(string_list *phrases, struct arena *arena);
/* Returns false if the line is of another kind. Otherwise it sets `fault`, whose cause is NULL if all is well. */
bool call_lines_resolve(const struct builder *builder, const struct node *line, struct line_fault *fault);

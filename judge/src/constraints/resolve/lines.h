/* Turns the trees of lines into the model. */
#pragma once

#include "constraints/model/build.h"
#include "constraints/syntax/parser.h"

/* The form of every phrase that a line may have, for the parser. */
string_list lines_list_phrases(struct arena *arena);
/* Adds what the lines say, and sets a fault for each that has one. A line may be NULL if it has a fault already.
 * Returns whether none has. */
bool lines_resolve(struct builder *builder, const node_list *lines, struct line_fault *faults);

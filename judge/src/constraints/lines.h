/* Reads constraints that are written as a list of lines; docs/constraints.md has the grammar. */
#pragma once

#include "constraints/model/build.h"

struct line_fault {
    const char *cause; /* NULL if the line is understood */
    size_t column;     /* in bytes, from 0 */
};

/* Adds what the lines say to the model, and sets a fault for each. Returns whether none has one. */
bool lines_read(struct builder *builder, const string_list *lines, struct line_fault *faults);

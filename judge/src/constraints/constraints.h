/* The `constraints` of problem.json, compiled against the problem's interface: text, to trees, to the model. */
#pragma once

#include "base/source.h"
#include "constraints/model/check.h"
#include "constraints/syntax/parser.h"

/* `written` is the value of the setting, read from `source`: an array of strings, an object, or NULL. */
bool constraints_compile(const struct source *source, const struct value *written, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors);

/* The same for lines that are in no file, and for their trees. `faults` has a zeroed entry for each line. */
bool constraints_from_lines(const string_list *lines, const struct interface *interface,
                            struct constraints *constraints, struct line_fault *faults, struct arena *arena);
bool constraints_from_trees(const node_list *trees, const struct interface *interface, struct constraints *constraints,
                            struct line_fault *faults, struct arena *arena);

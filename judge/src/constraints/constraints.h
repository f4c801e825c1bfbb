/* The `constraints` of problem.json, in either written form, compiled against the problem's interface. */
#pragma once

#include "constraints/lines.h"
#include "constraints/model/check.h"
#include "constraints/object_form.h"

/* `written` is the value of the setting, read from `source`: an object, an array of strings, or NULL. */
bool constraints_compile(const struct source *source, const struct value *written, const struct interface *interface,
                         struct constraints *constraints, struct arena *arena, struct errors *errors);
/* The same for lines that are in no file. `faults` gets one for each. */
bool constraints_from_lines(const string_list *lines, const struct interface *interface,
                            struct constraints *constraints, struct line_fault *faults, struct arena *arena);

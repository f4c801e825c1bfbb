/* Plans the copies of one solution: the file itself, and the local headers that it includes. */
#pragma once

#include "import/planned.h"

/* Reads the file, and compares it with what is at `to`. Returns false, and leaves errno, if it cannot be read. */
bool copies_read(const char *from, const char *to, struct planned_copy *copy, struct arena *arena);
/* Adds the variant to the problem's copies, after its headers. If the place of one is taken by a different header,
 * they all go in a folder of the variant's own, and its #include lines are made to say so. */
void copies_add_variant(struct import_plan *plan, struct planned_problem *problem, struct planned_copy variant);
/* Adds the variant as a link. It needs no headers, since those beside the file that it points to are found. */
void copies_add_link(struct import_plan *plan, struct planned_problem *problem, struct planned_copy variant);
/* Whether its place holds a link to its source already. */
bool copies_is_link_to_source(const struct planned_copy *copy, struct arena *arena);
/* The source of the copy, if that is known to be a file other than `from`, and still exists; else NULL. */
const char *copies_other_source(const struct import_plan *plan, const char *copy, const char *from);

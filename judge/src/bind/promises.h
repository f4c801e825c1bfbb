/* What the catalogue adds to a problem's own constraints, and what is still in doubt after that. */
#pragma once

#include "bind/binding.h"

/* The constraints that drawn inputs keep: the problem's, and the lines of its entry if those fit. */
const struct constraints *binding_drawing_constraints(struct binding *binding);
/* The same without the lines that a valid input need not keep. Ask for the drawing constraints first. */
const struct constraints *promises_to_check(struct binding *binding);
/* Draws without the entry's lines from now on, and notes why, as in "contradict the problem's own". */
void promises_stand_down(struct binding *binding, const char *why);
/* What a drawn input may break, though it keeps the drawing constraints: the lines of "unread" that the catalogue does
 * not settle, and those that the entry itself leaves open. Ask once inputs have been drawn. */
string_list binding_doubts(const struct binding *binding, struct arena *arena);

/* The function or the class of the entry's own prototypes. It has no method if cases cannot hold their types. */
struct interface promises_interface(const struct catalogue_entry *entry, struct arena *arena);

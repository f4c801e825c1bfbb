/* A page is read under its own names for the parameters, and its constraints are then given the solution's. */
#pragma once

#include "paste/english/translate.h"

/* The interface with the page's names for its inputs, as far as the page gives them: a function's in `example`, which
 * is an input as written and may be NULL, and a class's in its prototypes. Returns NULL if no name differs. */
const struct interface *page_names_find(const struct source *page, const struct value *example,
                                        const struct interface *own, struct arena *arena);
/* Rewrites lines that were read for `page_interface`. One that cannot be said in the names of `own` becomes unread. */
void page_names_replace(struct translation *translation, const struct interface *page_interface,
                        const struct interface *own, const case_list *cases, struct arena *arena);

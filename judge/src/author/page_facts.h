/* What a page or a paste says of a problem's constraints. The two functions that return bool write problem.json,
 * bring the binding's constraints up to date, and say what they did in its notes. */
#pragma once

#include "bind/binding.h"
#include "paste/english/translate.h"

/* The page's constraints, in the names of the solution's parameters, without what the catalogue settles. The cases are
 * validated. */
struct translation page_facts_translate(const struct binding *binding, const struct source *page,
                                        const case_list *cases, struct arena *arena);
/* Takes the constraints from a page, if the problem has none. The drafts are the page's examples, as written. */
bool page_facts_take_constraints(struct binding *binding, const struct source *page, const case_list *drafts);
/* The site has run these drafts, so a line that one of them breaks was misread, and is moved to "unread". */
bool page_facts_yield_to_site(struct binding *binding, const case_list *drafts);
/* Takes out of what was read from a page all that its entry in the catalogue settles. `entry` may be NULL. */
void page_facts_settle(struct translation *translation, const struct catalogue_entry *entry, struct arena *arena);

/* Picks out the cases that the user names on the command line. */
#pragma once

#include "problem/cases.h"

/* Keeps the cases that any filter names: by name, or as FILE[:LINE[:COLUMN]] with any end of the path.
 * The list gets new items, in the arena. Returns the filters that named a case. */
string_list cases_filter(case_list *cases, const string_list *filters, struct arena *arena);
/* Reports each filter that is not among the matched ones, and returns whether there is none. */
bool cases_check_filters(const string_list *filters, const string_list *matched, struct errors *errors);

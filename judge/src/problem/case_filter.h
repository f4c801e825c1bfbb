/* Picks out the cases that the user names on the command line. */
#pragma once

#include "problem/cases.h"

/* Keeps the cases that `filter` names: by name, or as FILE[:LINE[:COLUMN]] with any end of the path. */
void cases_filter(case_list *cases, const char *filter);

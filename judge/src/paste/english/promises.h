/* What can be told of the lines of a page that were left unread. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* Whether one says that the answer fits its type. */
bool promises_answer_fits(const string_list *unread);
/* The first that looks like a bound, or NULL. */
const char *promises_find_bound(const string_list *unread);

/* Where the site is stricter about a solution's source than the judge is. The arena owns the results. */
#pragma once

#include "bind/binding.h"

/* The compiler's warnings on a built variant that are errors on the site, one on each line; NULL if there is none. */
const char *site_find_refusal(const struct problem *problem, const struct variant *variant, struct arena *arena);
/* What the variant defines for itself though the site does so too, such as "main" and "struct ListNode". */
string_list site_find_scaffolding(const struct variant *variant, struct arena *arena);

/* Turns comparisons and properties of numbers, joined by `and`, `or` and `if`, into clauses that must all be true. */
#pragma once

#include "constraints/resolve/formulas.h"

/* Adds the phrases that speak of numbers, such as "is even". */
void claims_list_phrases(string_list *phrases, struct arena *arena);
bool claims_is_property(const struct node *phrase);
/* What speaks of an input of some other method is left out. */
disjunction_list resolve_claim(struct resolver *resolver, const struct node *claim);

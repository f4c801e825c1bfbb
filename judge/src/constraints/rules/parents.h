/* Trees written as an array of each node's parent, with a negative number for the root. */
#pragma once

#include "constraints/rules/rule.h"

/* Both heed TRAIT_BINARY. */
bool parents_form_a_tree(const struct rule_site *site);
void parents_mend(const struct rule_site *site, const struct mender *mender);

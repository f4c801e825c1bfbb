/* Reads and builds a variant that is to be audited, and measures inputs on it. */
#pragma once

#include "audit/result.h"

/* These return false for the judge's own faults, which go to the binding's errors. */

/* Adds the variant to those audited, and its changes to the mutants. The audited variants must have
 * room for it, since the mutants point to them. */
bool audited_add(struct audit *audit, struct variant *variant);

/* Appends a sample for each case that every audited variant answers. A case with no source is a drawn input: it gets
 * their answer, and is left out unless they agree. The samples borrow the inputs. */
bool subjects_measure(struct audit *audit, const case_list *cases, sample_list *samples, struct arena *arena);

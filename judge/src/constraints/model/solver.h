/* Finds what values are still possible while an input is being drawn. Each quantity has a range. A relation narrows
 * the ranges of the quantities in it, by working out each side's range and then undoing one operation at a time. */
#pragma once

#include "constraints/model/scope.h"
#include "constraints/model/ties.h"

/* Sets every quantity's range to what its kind alone allows. */
void solver_reset(const struct constraints *constraints, struct range *ranges);
/* Narrows the ranges by one method's relations and rules. Returns false if no input is left. */
bool solver_propagate(const struct constraints *constraints, size_t method, struct range *ranges);

/* What the ranges allow at a place, whatever the other items are. Its ends may be infinite. */
struct domain solver_domain(struct scope *scope, const struct range *ranges, const struct place *place,
                            enum measure measure);
/* Narrows `range` by the relations that tie the place to its index, or to other items that have been drawn. */
struct range solver_narrow_item(struct scope *scope, const struct range *ranges, const struct place *place,
                                enum measure measure, struct range range);

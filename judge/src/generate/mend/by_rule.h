/* Lets the rules about structure draw a value, or mend one that was drawn item by item. */
#pragma once

#include "generate/drawing.h"

/* Returns false if the value is to be drawn item by item: no rule can draw it, or it has a shape to keep to. That is
 * also chosen half of the time, since the shapes find faults that a rule's own values do not. */
bool by_rule_draw(struct drawing *drawing, const struct place *place, size_t length, struct value *value);
void by_rule_mend(struct drawing *drawing, int input);

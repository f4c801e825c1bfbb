/* Turns a phrase, such as `nums is sorted`, into the rules that it stands for. */
#pragma once

#include "constraints/resolve/formulas.h"

/* Adds a rule for each of the subjects that is an input of the resolver's method. */
void resolve_phrase(struct resolver *resolver, const struct node *phrase);

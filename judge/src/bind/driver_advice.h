/* Points to a driver where a solution fails to build for want of something that the site supplies. */
#pragma once

#include "bind/variant.h"
#include "problem/problem.h"

/* Puts the advice, if there is any, ahead of the variant's `failure`. */
void driver_advice_add(const struct problem *problem, struct variant *variant);
/* How to get a driver: by the recipe for a function of that name, if there is one, or else by writing it. */
const char *driver_advice_remedy(const struct problem *problem, const struct outline *outline, struct arena *arena);

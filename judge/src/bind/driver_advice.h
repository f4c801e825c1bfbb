/* Points to a driver where a solution fails to build for want of something that the site supplies. */
#pragma once

#include "bind/variant.h"
#include "problem/problem.h"

/* For a function that has the name, but not the types, that the recipe for the problem's number calls; else NULL. */
const char *driver_advice_other_types(const char *problem_name, const struct function *function, struct arena *arena);
/* The same for any function of the outline, after its name. */
const char *driver_advice_other_types_in(const char *problem_name, const struct outline *outline, struct arena *arena);
/* Puts the advice, if there is any, ahead of the variant's `failure`. */
void driver_advice_add(const struct problem *problem, struct variant *variant);
/* How to get a driver: by the recipe for a function of that name, if there is one, or else by writing it. */
const char *driver_advice_remedy(const struct problem *problem, const struct outline *outline, struct arena *arena);

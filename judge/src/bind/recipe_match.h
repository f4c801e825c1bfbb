/* Decides whether a recipe is for a problem, and gives the problem what the recipe has. */
#pragma once

#include "problem/problem.h"
#include "signature/interface.h"

/* A case of fewer calls says nothing of whether chance is fair. */
enum { SPREAD_CALLS_MIN = 1000 };

/* Whether the two have inputs and an answer of the same types. */
bool recipe_takes_same_values(const struct method *own, const struct method *wanted);
/* Whether the code defines the recipe's function, with types that do the same job. */
bool recipe_matches_code(const struct recipe *recipe, const struct outline *code, struct arena *arena);
/* The catalogue's entry of that number, if the code defines its function in the same way; otherwise NULL. */
const struct catalogue_entry *recipe_entry_for_code(long number, const struct outline *code, struct arena *arena);
/* What the cases of a recipe that is for no class must fit. */
struct interface recipe_interface(const struct recipe *recipe, struct arena *arena);

/* Applies the recipe that problem.json names, or else the one that fits, if any does, and finds the problem in
 * the catalogue. The cases are as written. */
bool recipe_apply(struct problem *problem, const case_list *cases, struct arena *arena, struct errors *errors,
                  struct errors *notes);
/* What to say of a function that has the name, but not the types, of the recipe for the problem's number; else NULL. */
const char *recipe_other_types(const char *problem_name, const struct function *function, struct arena *arena);
/* The same for any function of the outline, after its name. */
const char *recipe_other_types_in(const char *problem_name, const struct outline *outline, struct arena *arena);

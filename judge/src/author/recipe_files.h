/* Writes a recipe's files into a problem's folder. */
#pragma once

#include "problem/problem.h"

#define SPREAD_FILE "spread.json"

/* The text of a case file whose one case has enough calls to test chance. The recipe has a `spread`. */
const char *recipe_files_spread(const struct recipe *recipe, struct arena *arena);
/* Copies those that the problem lacks, and names the recipe in problem.json, so that its settings still apply.
 * `written` gets the paths. */
bool recipe_files_copy(struct problem *problem, string_list *written, struct arena *arena, struct errors *errors);

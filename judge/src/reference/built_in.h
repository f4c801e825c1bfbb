/* The Python that cjudge carries for well-known problems. A file holds many entries, each after a marker line,
 * "# == NUMBER: PROTOTYPE". An entry applies by its number and its prototype, as a recipe does. */
#pragma once

#include "bind/binding.h"

#define BUILT_IN_LABEL "the built-in reference"
#define BUILT_IN_REFERENCES "references/"
#define BUILT_IN_VALIDATORS "catalogue/"

/* The problem's entry in that folder, after the imports of its file; NULL if it has none. The binding owns it. */
const struct source *built_in_find(struct binding *binding, const char *folder, const char *label);

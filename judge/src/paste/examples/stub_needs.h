/* What a stub needs from the site, as its comments and its functions show. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>

/* These give C, which is empty if there is nothing to declare. */

/* The structs that the code defines only in comments, other than the list and the tree. */
const char *stub_commented_structs(const char *code, struct arena *arena);
/* The functions that it declares only in comments: an API for the solution to call. */
const char *stub_commented_functions(const char *code, struct arena *arena);
/* Both, and the types that the API names without defining them. */
const char *stub_commented_declarations(const char *code, struct arena *arena);

/* Whether one function is there to undo another, as `decode` does `encode`. */
bool stub_is_round_trip(const char *code, struct arena *arena);

/* Stores a problem's reference.py, but only one that passes its cases. */
#pragma once

#include "verdict/result.h"

/* What the file that is replaced is renamed to. */
#define REPLACED_ENDING "~"

struct stored_reference {
    const char *path;
    bool has_replaced;
};

/* The problem has been prepared for judging. Messages name the text by its source's path. Reports to the binding's
 * errors why the text is not stored. */
bool reference_file_store(struct problem_result *judged, struct limits limits, const struct source *text,
                          struct stored_reference *stored);
/* Whether the problem has a reference.py with more in it than a `valid`. */
bool reference_file_has_solution(struct binding *binding);

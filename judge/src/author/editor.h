/* Tells clangd what the judge compiles around a solution, so that editors show no false errors. */
#pragma once

#include "problem/workspace.h"

#define EDITOR_CONFIG ".clangd"

/* Whether .clangd is missing or is ours, and so may be written. */
bool editor_may_write(void);
/* Writes .clangd, and the headers that it names under .cjudge/. Files that are right already are not touched. */
bool editor_write(const struct workspace *workspace, struct errors *errors);

/* Names the folder of a new problem. These return NULL if there is no name, or if it is taken. */
#pragma once

#include "base/source.h"
#include "problem/workspace.h"

/* From what the user called the problem. */
const char *naming_from_words(const char *title, const struct workspace *workspace, struct arena *arena,
                              struct errors *errors);
/* From the number and the title in its page. */
const char *naming_from_page(const struct source *page, const struct workspace *workspace, struct arena *arena,
                             struct errors *errors);
/* The folder's name for what the user called a problem, whether or not it is taken. */
const char *naming_folder(const char *title, struct arena *arena, struct errors *errors);
/* Whether no other problem has the number that the name starts with. */
bool naming_check_number(const char *name, const struct workspace *workspace, struct errors *errors);

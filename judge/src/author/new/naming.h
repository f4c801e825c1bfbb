/* Names the folder of a new problem. */
#pragma once

#include "base/source.h"
#include "problem/workspace.h"

/* From what the user called the problem. NULL if that gives no name. */
const char *naming_folder(const char *title, struct arena *arena, struct errors *errors);
/* From the number and the title in its page. NULL if it has none. */
const char *naming_from_page(const struct source *page, struct arena *arena, struct errors *errors);

/* Whether no other problem has the number that the name starts with. */
bool naming_check_number(const char *name, const struct workspace *workspace, struct errors *errors);
/* That, and whether the problem's own folders are absent or empty. */
bool naming_check_free(const char *name, const struct workspace *workspace, struct arena *arena, struct errors *errors);

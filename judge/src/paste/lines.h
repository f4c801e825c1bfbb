/* Gives pasted text back the lines that its page had. Lines keep their numbers, and the arena owns the results. */
#pragma once

#include "base/source.h"

/* Ends each line with a line feed, also where the paste has only a carriage return. */
const struct source *lines_with_feeds(const struct source *paste, struct arena *arena);
/* The same, and joins the comment lines that the JetBrains plugin has cut, which it does even inside a number. */
const struct source *lines_restore(const struct source *paste, struct arena *arena);

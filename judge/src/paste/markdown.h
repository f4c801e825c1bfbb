/* Undoes the backslashes by which Markdown keeps a star or a bracket from being markup. */
#pragma once

#include "base/source.h"

/* The text as Markdown shows it, if it is Markdown, and else as it is. Code is left alone, and so are the lines. */
const struct source *markdown_unescape(const struct source *source, struct arena *arena);

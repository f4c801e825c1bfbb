/* What people add to JSON without changing its meaning: comments, trailing commas, invisible spaces between tokens,
 * and a Markdown fence around the whole. */
#pragma once

#include "base/source.h"

/* A copy of the text with all of those turned into spaces, so that offsets stay the same. Strings are untouched. */
char *json_relax(const struct source *source, struct arena *arena);
/* Moves past spaces, invisible ones too, and comments. A trailing comma counts as a token. */
const char *json_skip_to_token(const char *at, const char *end);

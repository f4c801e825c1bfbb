/* Says what is wrong with the syntax of a JSON text, in its writer's terms. */
#pragma once

#include "base/source.h"

/* Checks that bytes `from` to `to` of the relaxed `text` of `source` are one value. It goes on after a fault where
 * the meaning is plain enough, so that one run shows many. */
bool json_lint(const struct source *source, const char *text, size_t from, size_t to, struct errors *errors);

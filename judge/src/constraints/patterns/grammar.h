/* Parses a grammar, whose rules may refer to each other, into regular expressions. Each rule that leads back to itself
 * becomes an expression of its own, and a symbol that stands for it. All others are written out where they are used. */
#pragma once

#include "constraints/patterns/regex.h"

struct parsed_regex grammar_parse(const char *text, struct arena *arena);

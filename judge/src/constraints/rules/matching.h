/* Compiles the operand of `matches` or `follows`. */
#pragma once

#include "constraints/rules/rule.h"

/* Sets the pattern of a rule that has its kind and its path. Returns what is wrong with the text, or NULL. */
const char *matching_compile(struct rule *rule, const char *text, struct arena *arena);

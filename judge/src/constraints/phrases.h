/* Reads the lines that are rules: subjects, and then one of the phrases of constraints/rules/rule.h. */
#pragma once

#include "constraints/reader.h"

/* Returns false, without moving, if the line is not of that form. Otherwise it adds the rules, or sets a fault. */
bool phrases_read(struct reader *reader);
/* Whether the value could be one of that type. */
bool phrases_value_fits(const struct value *value, struct type type);

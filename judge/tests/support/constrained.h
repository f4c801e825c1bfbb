/* Constraints, and inputs to hold against them, for the tables of unit tests. They last as long as the test. */
#pragma once

#include "constraints/constraints.h"

/* The interface of the function, or the class, that the C defines. */
const struct interface *interface_of(const char *code);
/* `lines` are parted by semicolons. It asserts that they compile. */
const struct constraints *constraints_of(const char *code, const char *lines);
/* The same, for the members of the object form. */
const struct constraints *object_constraints_of(const char *code, const char *members);
string_list split_lines(const char *lines);

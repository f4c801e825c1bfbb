/* Checks a case against the problem's interface and constraints, and leaves its inputs by position. */
#pragma once

#include "constraints/constraints.h"
#include "problem/cases.h"

/* `needs_answer` is false where a checker can judge without one. */
bool validate_case(struct test_case *test_case, const struct constraints *constraints, bool needs_answer,
                   struct arena *arena, struct errors *errors);
/* Whether a validated input also fits a variant's own types, which may be narrower. To check quietly, give NULL for
 * `source` and `errors`. */
bool validate_for_variant(const struct value *input, const struct source *source, const struct interface *interface,
                          struct errors *errors);
/* Whether a value could be stored as the answer to these validated inputs. */
bool validate_answer(const struct interface *interface, const struct value *inputs, struct value *answer);
/* The inputs of a validated case as an object by name, which borrows them. */
struct value inputs_by_name(const struct interface *interface, const struct value *inputs, struct arena *arena);

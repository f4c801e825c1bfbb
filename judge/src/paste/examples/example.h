/* Reads what follows an example's "Input:" and "Output:". `interface` may be NULL throughout.
 * Values go in the cursor's arena, and faults in its errors. */
#pragma once

#include "literal/literal.h"
#include "problem/cases.h"
#include "signature/interface.h"

/* Sets `input` to an object by name. */
bool example_read_input(struct cursor *cursor, const struct interface *interface, struct value *input);
/* Moves past one value and its name, if it has one. */
bool example_skip_input(struct cursor *cursor);
/* Sets the draft's answers. */
bool example_read_answer(struct cursor *cursor, const struct interface *interface, struct test_case *draft);
/* Whether a value in brackets or quotes, a number, or `name =` comes next. */
bool example_starts_input(struct cursor cursor);
/* Whether an answer such as `2, nums = [1,2,_]` comes next. */
bool example_is_prefix_form(struct cursor cursor);

/* These give TYPE_UNKNOWN where the interface does not say. */
struct type example_input_type(const struct interface *interface, size_t position);
struct type example_answer_type(const struct interface *interface);

/* The parts of an expression for a large value, such as [0]*99999+[7], range(100000) or "ab"*500.
 * They mean what they do in Python. All that one cursor makes of them together is bounded. */
#pragma once

#include "literal/cursor.h"
#include "value/value.h"

/* Moves past an integer such as 2**31-1, if one with an operator in it comes next. */
bool expression_accept_integer(struct cursor *cursor, struct value *value);
bool expression_at_range(const struct cursor *cursor);
bool expression_read_range(struct cursor *cursor, struct value *value);
/* Moves past a "*N", if one comes next. */
bool expression_accept_repeat(struct cursor *cursor, long double *times);
/* Applies each "*N" that follows a string or an array. */
bool expression_read_repeats(struct cursor *cursor, struct value *value);
/* Moves past a "+" that joins another term to this one, if one comes next. */
bool expression_accept_plus(struct cursor *cursor, const struct value *term, bool allows_spaces);
/* Joins strings, or arrays. */
bool expression_join(struct cursor *cursor, const value_list *terms, struct value *value);

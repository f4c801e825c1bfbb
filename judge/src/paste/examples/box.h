/* Finds cases that have no labels and no answers: those of the site's test box, one value on each line, and those that
 * an editor's plugin keeps between "@lcpr case=start" and "@lcpr case=end". */
#pragma once

#include "literal/cursor.h"

/* Each covers the inputs of one case. */
typedef VEC(struct cursor) cursor_list;

bool box_starts_value(struct cursor cursor);
/* Cuts the text into cases of `input_count` values. Text that is plainly one case, or none, stays whole.
 * Where a value is lost, those after it would slip into the wrong places, so then no case is given. */
cursor_list box_split(struct cursor text, size_t input_count);
cursor_list box_find_in_comments(struct cursor text);

/* Shrinks a failing input in whatever way the problem's source of inputs allows. */
#pragma once

#include "search/shrink/shrink.h"
#include "search/state.h"

/* With nothing to say which inputs are valid, a smaller one could be a false alarm, so then none is tried. */
struct shrunk reduce_failure(struct search *search, const struct value *input, input_test *test, void *context,
                             size_t trials_max);
/* Keeps the size of a large input, and makes its values short to write. Returns whether it changed. */
bool reduce_to_patterns(struct search *search, struct value *input, input_test *test, void *context);
/* The smallest input found that makes the member use up a modest number of steps. If that one is still too slow for
 * the ordinary build, the member does not get slower by degrees: it hangs. */
struct shrunk reduce_to_hang(struct search *search, struct member *member, const struct value *input);

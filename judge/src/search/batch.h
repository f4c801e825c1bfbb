/* One batch of the search: runs it, settles on the ordinary build what the traced one left in doubt, learns from it,
 * and hands it to the client. */
#pragma once

#include "search/state.h"

struct input_batch {
    value_list inputs;
    VEC(struct origin) origins; /* for as many of the first inputs as have one */
    bool is_stored;             /* the client has seen these already, and they only teach */
    struct arena arena;
};

/* Leaves the batch empty. A fault of the judge's is left in the search. */
void batch_try(struct search *search, struct input_batch *batch);

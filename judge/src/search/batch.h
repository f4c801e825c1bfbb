/* One batch of the search: runs it, checks again on the ordinary build what the traced one left in doubt, learns from
 * it, and looks for findings in it. */
#pragma once

#include "search/state.h"

struct input_batch {
    value_list inputs;
    VEC(struct origin) origins;    /* for as many of the first inputs as have one */
    bool is_listed, is_largest;    /* as its trials will be */
    const struct outcome *answers; /* the reference's, by input, if it has been asked already; or NULL */
    struct trial *trials;          /* once it has been run */
    struct arena arena;
};

/* Drops the inputs that `valid` refuses, and their origins. */
void batch_keep_valid(struct search *search, struct input_batch *batch);
/* Leaves the batch empty. */
void batch_try(struct search *search, struct input_batch *batch);
/* The same for one of a series. The reference and the checker review the batch that is `waiting` while this one runs,
 * and this one may be left waiting in its place. An empty batch ends the series. */
void batch_try_after(struct search *search, struct input_batch *batch, struct input_batch *waiting);
/* For inputs that have been judged already, and only teach. */
void batch_study(struct search *search, struct input_batch *batch);
/* Takes in what the variants made of a stored case when it was judged. */
void batch_take_stored(struct search *search, size_t index);

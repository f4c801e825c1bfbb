/* Chooses the inputs of one stage of the search. Small inputs find most wrong answers. Middling ones show which shapes
 * cost the most. Those shapes, and the usual extreme ones, are then tried at the largest size. */
#pragma once

#include "search/batch.h"

enum { SMALL_SIZE = 8, SMALL_SIZE_MAX = 40, BATCH_WEIGHT = 1 << 15 };

enum stage_kind { STAGE_SMALL, STAGE_MIDDLE, STAGE_LARGE, STAGE_COUNT };

struct stage {
    struct search *search;
    struct input_maker *maker;
    enum stage_kind kind;
    size_t largest; /* size */
    bool is_first_round;
    size_t turn; /* inputs asked for so far */
    struct input_batch batch;
    size_t batch_weight;
};

/* Puts up to `most` valid inputs in the batch, perhaps none. */
void stage_fill_batch(struct stage *stage, size_t most);

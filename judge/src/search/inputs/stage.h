/* Chooses the inputs of one stage of the search. Small inputs find most wrong answers. Middling ones show which shapes
 * cost the most. Those shapes, and the usual extreme ones, are then tried at the largest size. */
#pragma once

#include "search/batch.h"

enum { SMALL_SIZE = 8, SMALL_SIZE_MAX = 40, MIDDLE_SIZE = 1000, BATCH_WEIGHT = 1 << 15 };

enum stage_kind { STAGE_SMALL, STAGE_MIDDLE, STAGE_LARGE, STAGE_COUNT };

struct stage {
    enum stage_kind kind;
    size_t largest; /* size */
    bool is_first_round, has_generator;
    size_t rungs; /* the first turns, in which a checker meets larger inputs by degrees */
    size_t turn;  /* inputs asked for so far */

    const struct corpus *corpus;
    struct input_maker *maker;
    struct input_batch batch;
};

/* Adds the input of this turn to the batch, unless drawing it fails, and goes on to the next turn. */
void stage_take_turn(struct stage *stage);
/* The size that a generator is to be asked for in this turn. */
size_t stage_generator_size(const struct stage *stage, size_t inputs_so_far);
/* Whether the inputs that are always tried have been asked for. */
bool stage_has_tried_plans(const struct stage *stage);
/* A checker may be quadratic, and has to be seen to be slow before it runs out of time. */
size_t stage_count_rungs(size_t largest);

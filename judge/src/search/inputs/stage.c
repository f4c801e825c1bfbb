#include "search/inputs/stage.h"

#include "generate/dice.h"
#include "search/inputs/mutate.h"
#include "search/inputs/plans.h"

#include <limits.h>

enum { NARROWEST_COUNTER_BITS = 7, GENERATOR_TURNS_MIN = 10 };

static void add_input(struct stage *stage, struct value input, struct origin origin) {
    VEC_PUSH(&stage->batch.arena, &stage->batch.inputs, input);
    VEC_PUSH(&stage->batch.arena, &stage->batch.origins, origin);
}

static void add_drawn(struct stage *stage, struct draw_plan plan) {
    struct origin origin = {.is_known = !plan.sketch, .plan = plan, .random = stage->maker->random};
    struct value input;
    if (draw_input_somehow(stage->maker, &plan, &input, &stage->batch.arena))
        add_input(stage, input, origin);
}

static void add_mutated(struct stage *stage, const struct value *original) {
    const struct value *donor = corpus_pick(stage->corpus, &stage->maker->random);
    struct value input;
    if (original && mutate_input(stage->maker, original, donor ? donor : original, &input, &stage->batch.arena))
        add_input(stage, input, (struct origin){0});
}

static void add_scaled(struct stage *stage, const struct value *sketch, size_t size) {
    enum scaling scaling = SCALING_TILE + dice_index(&stage->maker->random, SCALING_COUNT - SCALING_TILE);
    if (sketch)
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true, .sketch = sketch, .scaling = scaling});
}

/* The same choices as before, at another size. */
static void add_redrawn(struct stage *stage, const struct costly_input *costly, size_t size) {
    if (!costly->origin.is_known) {
        add_scaled(stage, &costly->input, size);
        return;
    }

    struct random present = stage->maker->random;
    struct draw_plan plan = costly->origin.plan;
    plan.size = size;
    plan.is_exact = true;
    stage->maker->random = costly->origin.random;
    add_drawn(stage, plan);
    stage->maker->random = present;
}

/* A changed input may grow, but those that have are changed further only now and then. */
static const struct value *pick_small(struct stage *stage) {
    const struct value *input = corpus_pick(stage->corpus, &stage->maker->random);
    for (int attempt = 0; input && attempt < 3 && value_weight(input) > 4 * (size_t)SMALL_SIZE_MAX; attempt++)
        input = corpus_pick(stage->corpus, &stage->maker->random);
    return input;
}

/* Where there are few items, plain chance over all their values finds what the shapes do not. */
static struct draw_plan small_plan(struct random *random) {
    size_t most = dice_one_in(random, 3) ? 2 * SMALL_SIZE : SMALL_SIZE;
    struct draw_plan plan = {.size = 1 + dice_index(random, dice_one_in(random, 8) ? SMALL_SIZE_MAX : most)};
    if (dice_one_in(random, 4)) {
        plan.style = (struct series_style){
            .shape = SHAPE_RANDOM, .anchor = ANCHOR_ZERO, .width = dice_one_in(random, 3) ? 1 : 2 * plan.size};
        plan.pairs = PAIRS_NONE;
    } else if (dice_one_in(random, 4)) {
        /* A few more items than values, as in a small graph that has several cycles. */
        size_t size = SMALL_SIZE + dice_index(random, SMALL_SIZE);
        plan = (struct draw_plan){.size = size,
                                  .is_exact = true,
                                  .aspect = ASPECT_TALL,
                                  .style = {SHAPE_RANDOM, ANCHOR_LOW, 2 * size / 3},
                                  .pairs = PAIRS_NONE};
    }
    return plan;
}

/* A change can tie two inputs together, as by copying from one to the other, which drawing alone seldom does. */
static void add_drawn_and_mutated(struct stage *stage, struct draw_plan plan) {
    struct value drawn;
    struct value input;
    if (draw_input(stage->maker, &plan, &drawn, &stage->batch.arena) &&
        mutate_input(stage->maker, &drawn, &drawn, &input, &stage->batch.arena))
        add_input(stage, input, (struct origin){0});
}

static void add_small(struct stage *stage) {
    struct random *random = &stage->maker->random;
    struct draw_plan plan;
    if (stage->is_first_round && plans_boundary(stage->turn, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 2))
        add_mutated(stage, pick_small(stage));
    else if (dice_one_in(random, 4))
        add_drawn_and_mutated(stage, small_plan(random));
    else
        add_drawn(stage, small_plan(random));
}

static const struct costly_input *pick_costly(const struct stage *stage) {
    const struct corpus *corpus = stage->corpus;
    if (!corpus->costly_count)
        return NULL;
    return &corpus->costly[dice_any_size(&stage->maker->random, corpus->costly_count - 1)];
}

/* A buffer or a narrow counter gives out at a power of two, or at a number that the source names. */
static size_t landmark_size(const struct stage *stage, size_t most) {
    struct range sizes = {.least = number_min(SMALL_SIZE_MAX, (long double)most), .most = (long double)most};
    return (size_t)dictionary_pick(&stage->maker->dictionary, sizes, &stage->maker->random);
}

static struct draw_plan plan_at_landmark(const struct stage *stage, size_t most) {
    struct random *random = &stage->maker->random;
    size_t size = (size_t)1 << (NARROWEST_COUNTER_BITS + dice_index(random, 2));
    if (most > MIDDLE_SIZE)
        size <<= CHAR_BIT;
    if (size > most || dice_one_in(random, 2))
        size = landmark_size(stage, most);

    struct draw_plan plan = {.size = size, .is_exact = true};
    if (dice_one_in(random, 2))
        plan.style = (struct series_style){.shape = SHAPE_CONSTANT};
    return plan;
}

static void add_middling(struct stage *stage) {
    struct random *random = &stage->maker->random;
    size_t most = stage->largest < MIDDLE_SIZE ? stage->largest : MIDDLE_SIZE;
    size_t size = dice_one_in(random, 2) ? most : most / (1 + dice_any_size(random, MIDDLE_SIZE / SMALL_SIZE_MAX));
    const struct costly_input *costly = pick_costly(stage);
    struct draw_plan plan;

    if (stage->is_first_round && plans_extreme(stage->turn, most, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 6))
        add_drawn(stage, plan_at_landmark(stage, most));
    else if (dice_one_in(random, 2))
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true});
    else if (dice_one_in(random, 2))
        add_scaled(stage, pick_small(stage), size);
    else if (costly && dice_one_in(random, 2))
        add_mutated(stage, &costly->input);
    else
        add_mutated(stage, corpus_pick(stage->corpus, random));
}

static size_t large_size(const struct stage *stage) {
    return stage->turn < stage->rungs ? (size_t)MIDDLE_SIZE << (stage->turn + 1) : stage->largest;
}

/* At first, the usual extremes take turns with the shapes that have cost the most. */
static void add_large(struct stage *stage) {
    struct random *random = &stage->maker->random;
    const struct corpus *corpus = stage->corpus;
    size_t size = large_size(stage);
    size_t turn = stage->turn < stage->rungs ? 0 : stage->turn - stage->rungs;
    size_t learnt = turn / 3;
    bool is_learnt_turn = turn % 3 == 2;
    const struct costly_input *costly = pick_costly(stage);
    struct draw_plan plan;

    if (size < stage->largest)
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true, .aspect = ASPECT_TALL});
    else if (is_learnt_turn && learnt < corpus->costly_count)
        add_redrawn(stage, &corpus->costly[learnt], size);
    else if (!is_learnt_turn && stage->is_first_round && plans_extreme(turn - learnt, size, &plan))
        add_drawn(stage, plan);
    else if (dice_one_in(random, 6))
        add_drawn(stage, plan_at_landmark(stage, size));
    else if (dice_one_in(random, 2))
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true});
    else if (!costly || dice_one_in(random, 2))
        add_scaled(stage, corpus_pick(corpus, random), size);
    else if (size > MIDDLE_SIZE)
        add_scaled(stage, &costly->input, size);
    else
        add_mutated(stage, &costly->input);
}

void stage_take_turn(struct stage *stage) {
    static void (*const adders[STAGE_COUNT])(struct stage *) = {add_small, add_middling, add_large};
    adders[stage->kind](stage);
    stage->turn++;
}

size_t stage_generator_size(const struct stage *stage, size_t inputs_so_far) {
    enum { INPUTS_PER_SIZE = 64 };
    if (stage->kind == STAGE_SMALL)
        return 1 + inputs_so_far / INPUTS_PER_SIZE % (2 * (size_t)SMALL_SIZE);
    if (stage->kind == STAGE_MIDDLE)
        return 2 * (size_t)SMALL_SIZE + dice_any_size(&stage->maker->random, MIDDLE_SIZE);
    return large_size(stage);
}

bool stage_has_tried_plans(const struct stage *stage) {
    struct draw_plan plan;
    if (stage->has_generator)
        return stage->turn >= stage->rungs + GENERATOR_TURNS_MIN;
    return stage->turn >= stage->rungs && !plans_extreme(2 * (stage->turn - stage->rungs) / 3, stage->largest, &plan);
}

size_t stage_count_rungs(size_t largest) {
    size_t rungs = 0;
    while ((size_t)MIDDLE_SIZE << (rungs + 1) < largest)
        rungs++;
    return rungs;
}

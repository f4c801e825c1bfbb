#include "search/inputs/stage.h"

#include "generate/dice.h"
#include "search/inputs/mutate.h"
#include "search/inputs/plans.h"

#include <limits.h>

enum { MIDDLE_SIZE = 1000, BATCH_INPUTS = 512, CHECKER_RUNG = 4, NARROWEST_COUNTER_BITS = 7 };
enum { COST_OF_FAILED_DRAW = 4000, COST_OF_REFUSED_ITEM = 100, COST_OF_GENERATOR_RUN = 4000000 };

static void add_input(struct stage *stage, struct value input, struct origin origin) {
    VEC_PUSH(&stage->batch.arena, &stage->batch.inputs, input);
    VEC_PUSH(&stage->batch.arena, &stage->batch.origins, origin);
    stage->batch_weight += value_weight(&input);
}

static void add_drawn(struct stage *stage, struct draw_plan plan) {
    struct origin origin = {.is_known = !plan.sketch, .plan = plan, .random = stage->maker->random};
    struct value input;
    if (draw_input_somehow(stage->maker, &plan, &input, &stage->batch.arena))
        add_input(stage, input, origin);
}

static void add_mutated(struct stage *stage, const struct value *original) {
    const struct value *donor = corpus_pick(&stage->search->corpus, &stage->maker->random);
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
    const struct value *input = corpus_pick(&stage->search->corpus, &stage->maker->random);
    for (int attempt = 0; input && attempt < 3 && value_weight(input) > 4 * (size_t)SMALL_SIZE_MAX; attempt++)
        input = corpus_pick(&stage->search->corpus, &stage->maker->random);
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
    const struct corpus *corpus = &stage->search->corpus;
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
        add_mutated(stage, corpus_pick(&stage->search->corpus, random));
}

/* A checker may be quadratic, so it meets larger inputs by degrees, and is seen to be slow before it runs out of time.
 */
static size_t size_for_checker(const struct stage *stage) {
    const struct checker *checker = stage->search->input_source.checker;
    size_t size = MIDDLE_SIZE;
    for (size_t turn = 0; turn <= stage->turn && size < stage->largest; turn++)
        size *= CHECKER_RUNG;

    bool is_cautious = checker->path && stage->is_first_round && !checker->slow_weight;
    return is_cautious && size < stage->largest ? size : stage->largest;
}

/* At first, the usual extremes take turns with the shapes that have cost the most. */
static void add_large(struct stage *stage) {
    struct random *random = &stage->maker->random;
    const struct corpus *corpus = &stage->search->corpus;
    size_t size = size_for_checker(stage);
    size_t learnt = stage->turn / 3;
    bool is_learnt_turn = stage->turn % 3 == 2;
    const struct costly_input *costly = pick_costly(stage);
    struct draw_plan plan;

    if (size < stage->largest)
        add_drawn(stage, (struct draw_plan){.size = size, .is_exact = true, .aspect = ASPECT_TALL});
    else if (is_learnt_turn && learnt < corpus->costly_count)
        add_redrawn(stage, &corpus->costly[learnt], size);
    else if (!is_learnt_turn && stage->is_first_round && plans_extreme(stage->turn - learnt, size, &plan))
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

/* Each call of a generator starts a process, so it is asked for a whole batch. */
static void add_generated(struct stage *stage, size_t count) {
    struct random *random = &stage->maker->random;
    size_t size = 1 + stage->search->result->inputs / (BATCH_INPUTS / 8) % (2 * (size_t)SMALL_SIZE);
    if (stage->kind == STAGE_MIDDLE)
        size = 2 * (size_t)SMALL_SIZE + dice_any_size(random, MIDDLE_SIZE);
    else if (stage->kind == STAGE_LARGE)
        size = size_for_checker(stage);

    size_t affordable = 1 + BATCH_WEIGHT / (size + SMALL_SIZE_MAX * (size_t)SMALL_SIZE);
    stage->turn += stage->kind == STAGE_SMALL ? affordable : 1;
    stage->search->spent += COST_OF_GENERATOR_RUN;
    input_source_draw(&stage->search->input_source, &(struct draw_plan){.size = size},
                      count < affordable ? count : affordable, &stage->batch.inputs, &stage->batch.arena);
}

/* What `valid` refuses has still been drawn, and is paid for. */
static void keep_valid(struct stage *stage, size_t asked) {
    struct input_batch *batch = &stage->batch;
    size_t drawn = batch->inputs.count;
    input_source_keep_valid(&stage->search->input_source, &batch->inputs, 0, &batch->arena);
    stage->search->spent += (asked - batch->inputs.count) * COST_OF_FAILED_DRAW;
    if (batch->inputs.count < drawn) {
        stage->search->spent += COST_OF_REFUSED_ITEM * stage->batch_weight;
        batch->origins.count = 0;
    }
}

/* A batch grows with what has been tried, so that an early failure, or a slow solution, wastes little. */
void stage_fill_batch(struct stage *stage, size_t most) {
    static void (*const adders[STAGE_COUNT])(struct stage *) = {add_small, add_middling, add_large};
    if (most > BATCH_INPUTS)
        most = BATCH_INPUTS;
    if (stage->search->input_source.mode == SOURCE_GENERATOR) {
        add_generated(stage, most);
        return;
    }

    size_t wanted = stage->kind == STAGE_SMALL ? SMALL_SIZE + stage->turn / 2 : 1 + stage->turn / SMALL_SIZE;
    size_t asked = 0;
    for (stage->batch_weight = 0; asked < wanted && asked < most && stage->batch_weight < BATCH_WEIGHT; asked++) {
        adders[stage->kind](stage);
        stage->turn++;
    }
    keep_valid(stage, asked);
}

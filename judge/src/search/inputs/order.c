#include "search/inputs/order.h"

#include "process/pool.h"

enum { SMALL_BATCH_MAX = 1024, MIDDLE_BATCH_MAX = 32, LARGE_BATCH_MIN = 2, GENERATED_MAX = 512 };
enum {
    COST_OF_FAILED_DRAW = 4000,
    COST_OF_REFUSED_ITEM = 100,
    COST_OF_GENERATOR_RUN = 4000000,
    COST_OF_GENERATED_ITEM = 200
};

static size_t at_most(size_t count, size_t most) {
    return count < most ? count : most;
}

/* A batch grows with what has been tried, so that an early failure, or a slow solution, wastes little. */
static size_t wanted_count(const struct stage *stage) {
    if (stage->kind == STAGE_SMALL)
        return at_most(SMALL_SIZE + stage->turn / 4, SMALL_BATCH_MAX);

    size_t count = at_most(stage->turn / SMALL_SIZE, MIDDLE_BATCH_MAX);
    if (stage->kind == STAGE_LARGE)
        count = at_most(count, BATCH_WEIGHT / (stage->largest + 1));
    return LARGE_BATCH_MIN + count;
}

void order_place(struct batch_order *order, struct stage *stage, size_t most) {
    *order = (struct batch_order){.count = at_most(wanted_count(stage), most), .corpus = *stage->corpus};
    if (stage->has_generator) {
        order->count = at_most(most, GENERATED_MAX);
        return;
    }

    for (size_t i = 0; i < ORDER_SHARES; i++) {
        struct stage *share = &order->shares[i];
        *share = *stage;
        share->batch = (struct input_batch){0};
        share->corpus = &order->corpus;
        share->maker = maker_fork(stage->maker, &share->batch.arena);
        share->turn = stage->turn + order->count * i / ORDER_SHARES;
        order->ends[i] = stage->turn + order->count * (i + 1) / ORDER_SHARES;
    }
    stage->turn += order->count;
}

static void draw_share(void *context, size_t index) {
    struct batch_order *order = context;
    while (order->shares[index].turn < order->ends[index])
        stage_take_turn(&order->shares[index]);
}

void order_draw(struct batch_order *order) {
    pool_for(ORDER_SHARES, draw_share, order);
}

/* Each call of a generator starts a process, so it is asked for a whole batch. */
static void generate(struct stage *stage, struct search *search, size_t most) {
    size_t size = stage_generator_size(stage, search->result->inputs);
    size_t affordable = 1 + BATCH_WEIGHT / (size + SMALL_SIZE_MAX * (size_t)SMALL_SIZE);
    stage->turn += stage->kind == STAGE_SMALL ? affordable : 1;
    search->spent += COST_OF_GENERATOR_RUN;
    input_source_draw(&search->input_source, &(struct draw_plan){.size = size}, at_most(most, affordable),
                      &stage->batch.inputs, &stage->batch.arena);
    VEC_EACH (input, &stage->batch.inputs)
        search->spent += COST_OF_GENERATED_ITEM * value_weight(input);
}

/* What `valid` refuses has still been drawn, and is paid for. */
static void keep_valid(struct input_batch *batch, struct search *search) {
    size_t drawn = batch->inputs.count;
    struct value all = value_array(batch->inputs.items, drawn);
    size_t weight = value_weight(&all);
    batch_keep_valid(search, batch);
    if (batch->inputs.count < drawn)
        search->spent += COST_OF_REFUSED_ITEM * weight;
}

void order_deliver(struct batch_order *order, struct stage *stage, struct search *search) {
    struct input_batch *batch = &stage->batch;
    if (stage->has_generator) {
        if (order->count)
            generate(stage, search, order->count);
        return;
    }

    for (struct stage *share = order->shares; share < order->shares + ORDER_SHARES; share++) {
        maker_join(stage->maker, share->maker);
        VEC_EACH (input, &share->batch.inputs)
            VEC_PUSH(&batch->arena, &batch->inputs, *input);
        VEC_EACH (origin, &share->batch.origins)
            VEC_PUSH(&batch->arena, &batch->origins, *origin);
        arena_adopt(&batch->arena, &share->batch.arena);
    }
    if (validator_exists(&search->input_source.validator))
        keep_valid(batch, search);
    search->spent += (order->count - batch->inputs.count) * COST_OF_FAILED_DRAW;
}

#include "search/reach.h"

#include "base/clock.h"
#include "search/batch.h"
#include "search/inputs/plans.h"
#include "search/inputs/stage.h"

/* Twice the size may take four times as long. */
enum { DOUBLING_COST = 4, HALVINGS_MAX = 3, QUICK_MS = 8 };

/* The reference's time on a random input of that size, or -1 if that is too long. */
static int64_t time_at(struct search *search, size_t size) {
    struct draw_plan plan = {
        .size = size,
        .is_exact = true,
        .aspect = ASPECT_SQUARE,
        .style = {SHAPE_RANDOM, ANCHOR_LOW, WIDTH_WHOLE},
        .scalars = SCALARS_UNIFORM,
    };
    struct arena scratch = {0};
    struct outcome outcome = {0};
    value_list inputs = {0};
    if (input_source_draw(&search->input_source, &plan, 1, &inputs, &scratch) && inputs.count) {
        struct reference_request request = {.inputs = inputs.items,
                                            .count = 1,
                                            .patience_ms = REFERENCE_PATIENCE_MS,
                                            .outcomes = &outcome,
                                            .arena = &scratch};
        reference_answer(search->request.reference, &request);
    }
    arena_release(&scratch);
    return outcome_hit_limit(&outcome) ? -1 : outcome.time_ns;
}

/* The timing must not change what is drawn afterwards, so the random numbers are put back. */
struct reach reach_measure(struct search *search, size_t largest) {
    const int64_t patience_ns = REFERENCE_PATIENCE_MS * NS_PER_MS;
    struct random before = search->input_source.maker.random;
    struct reach reach = {.quick = SMALL_SIZE, .most = SMALL_SIZE};
    for (size_t size = 2 * reach.most; reach.most < largest && !search_has_failed(search); size *= 2) {
        if (size > largest)
            size = largest;
        int64_t time_ns = time_at(search, size);
        if (time_ns < 0)
            break;

        reach.most = size;
        if (time_ns <= QUICK_MS * NS_PER_MS)
            reach.quick = size;
        if (time_ns * DOUBLING_COST > patience_ns)
            break;
    }
    search->input_source.maker.random = before;
    return reach;
}

/* Some shapes cost the reference more than the random one did, and those are tried smaller. */
bool reach_try_shape(struct search *search, size_t shape, size_t size) {
    struct input_batch batch = {0};
    struct draw_plan plan;
    bool has_shape = plans_extreme(shape, size, &plan);
    for (int halvings = 0; has_shape && halvings <= HALVINGS_MAX; halvings++) {
        plans_extreme(shape, size >> halvings, &plan);
        input_source_draw(&search->input_source, &plan, 1, &batch.inputs, &batch.arena);
        search->consultation.timeouts = 0;
        batch_try(search, &batch);
        if (!search->consultation.timeouts)
            break;
    }
    arena_release(&batch.arena);
    return has_shape;
}

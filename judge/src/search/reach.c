#include "search/reach.h"

#include "base/clock.h"
#include "search/inputs/plans.h"
#include "search/inputs/stage.h"

/* Twice the size may take four times as long. */
enum { DOUBLING_COST = 4, HALVINGS_MAX = 3, QUICK_MS = 8, SHAPES_MS = 125, VARIANT_FACTOR = 3 };

static const int64_t patience_ns = REFERENCE_PATIENCE_MS * NS_PER_MS;

void reach_open(struct reach *reach, struct search *search, size_t largest) {
    *reach = (struct reach){.largest = largest, .most = SMALL_SIZE, .binding = *search->binding};
    reach->binding.errors = (struct errors){0};
    reach->binding.arena = (struct arena){0};
    reach->reference = reference_fork(search->request.reference, &reach->binding);
    input_source_fork(&search->input_source, &reach->input_source, &reach->binding, &reach->checker);
}

/* Beside a reference in C, the small inputs take several times as long, and so this may too. */
static int64_t allowed_ns(const struct reach *reach, int64_t time_ms) {
    return (reach->reference.kind == REFERENCE_VARIANT ? VARIANT_FACTOR : 1) * time_ms * NS_PER_MS;
}

static bool is_over(const struct reach *reach) {
    return reach->is_called_off || errors_any(&reach->binding.errors);
}

/* Returns the time that the reference took: all of its patience if it hit a limit, and none if nothing was drawn. */
static int64_t ask_about(struct reach *reach, const struct draw_plan *plan) {
    struct arena *arena = &reach->binding.arena;
    value_list inputs = {0};
    if (!input_source_draw(&reach->input_source, plan, 1, &inputs, arena) || !inputs.count)
        return 0;

    struct outcome outcome = {0};
    struct reference_request request = {
        .inputs = inputs.items, .count = 1, .patience_ms = REFERENCE_PATIENCE_MS, .outcomes = &outcome, .arena = arena};
    if (!reference_answer(&reach->reference, &request) || outcome_hit_limit(&outcome))
        return patience_ns;

    VEC_PUSH(arena, &reach->inputs, inputs.items[0]);
    VEC_PUSH(arena, &reach->outcomes, outcome);
    return outcome.time_ns;
}

/* Sets `most`, and returns the size that is answered so quickly that every shape can be asked about. */
static size_t measure(struct reach *reach) {
    struct draw_plan plan = {
        .is_exact = true,
        .aspect = ASPECT_SQUARE,
        .style = {SHAPE_RANDOM, ANCHOR_LOW, WIDTH_WHOLE},
        .scalars = SCALARS_UNIFORM,
    };
    size_t quick = reach->most;
    while (reach->most < reach->largest && !is_over(reach)) {
        plan.size = 2 * reach->most < reach->largest ? 2 * reach->most : reach->largest;
        int64_t time_ns = ask_about(reach, &plan);
        if (time_ns >= patience_ns)
            break;

        reach->most = plan.size;
        if (time_ns <= allowed_ns(reach, QUICK_MS))
            quick = plan.size;
        if (time_ns * DOUBLING_COST > patience_ns)
            break;
    }
    return quick;
}

/* Goes through the shapes from `first` on while its time lasts, and returns the next. Some shapes cost the reference
 * more than the random one did, and those are tried smaller. */
static size_t ask_about_shapes(struct reach *reach, size_t first, size_t size) {
    struct draw_plan plan;
    int64_t left_ns = allowed_ns(reach, SHAPES_MS);
    size_t shape = first;
    int halvings = 0;
    while (left_ns > 0 && !is_over(reach) && plans_extreme(shape, size >> halvings, &plan)) {
        int64_t time_ns = ask_about(reach, &plan);
        left_ns -= time_ns;
        halvings = time_ns >= patience_ns && halvings < HALVINGS_MAX ? halvings + 1 : 0;
        shape += halvings == 0;
    }
    return shape;
}

/* The likeliest shapes come first, and get the largest size. */
void reach_explore(struct reach *reach) {
    size_t quick = measure(reach);
    size_t next_shape = ask_about_shapes(reach, 0, reach->most);
    ask_about_shapes(reach, next_shape, quick);

    reference_stop(&reach->reference);
    validator_stop(&reach->input_source.validator);
    checker_stop(&reach->checker);
}

void reach_close(struct reach *reach, struct search *search) {
    if (!search_has_failed(search))
        errors_take(&search->binding->errors, &reach->binding.errors);
    errors_release(&reach->binding.errors);
    arena_release(&reach->binding.arena);
}

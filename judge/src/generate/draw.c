#include "generate/draw.h"

#include "constraints/model/check.h"
#include "generate/call.h"
#include "generate/dice.h"
#include "generate/script.h"
#include "signature/calls.h"

enum { ATTEMPTS = 24, ATTEMPTS_AS_PLANNED = 2, ATTEMPTS_AT_FULL_SIZE = 8, LISTING_STEPS_PER_INPUT = 40 };
enum { SAMPLED_SIZE_MAX = 48, SAMPLES_PER_ROOT = 5, SMALL_SIZE_MAX = 24 };

/* The usual lines are there because valid inputs are rare without them, and the larger the rarer. */
static bool wants_usual(struct input_maker *maker, const struct draw_plan *plan) {
    if (!maker->usual || maker->odometer || (plan->sketch && plan->scaling == SCALING_NONE))
        return false;
    return plan->size > SMALL_SIZE_MAX || dice_one_in(&maker->random, 2);
}

bool draw_input(struct input_maker *maker, const struct draw_plan *plan, struct value *input, struct arena *arena) {
    if (wants_usual(maker, plan)) {
        maker->usual->random.state = random_next(&maker->random);
        return draw_input(maker->usual, plan, input, arena);
    }

    const struct constraints *constraints = maker->constraints;
    size_t count = constraints->quantities.count;
    struct drawing drawing = {
        .maker = maker,
        .plan = plan,
        .ranges = arena_copy(arena, maker->ranges, count * sizeof *maker->ranges),
        .saved = arena_copy(arena, maker->ranges, count * sizeof *maker->ranges),
        .sums = ARENA_NEW(arena, struct running_sum, count),
        .series = ARENA_NEW(arena, struct level_series *, count),
        .sketch = plan->sketch,
        .size = plan->size,
        .aspect = plan->aspect,
        .items_left = DRAWN_ITEMS_MAX + DRAWN_ITEMS_MAX / 2,
        .arena = arena,
    };
    if (plan->aspect == ASPECT_ANY && !maker->odometer)
        drawing.aspect = ASPECT_TALL + dice_index(&maker->random, ASPECT_COUNT - ASPECT_TALL);
    if (!constraints->interface->is_class)
        return call_draw(&drawing, 0, NULL, input);

    struct value constructor;
    drawing.sketch = plan->sketch ? calls_arguments(plan->sketch)->items : NULL;
    if (!call_draw(&drawing, 0, NULL, &constructor))
        return false;
    script_draw(&drawing, constructor, input);
    return constraints_allow(constraints, input, NULL);
}

bool draw_input_somehow(struct input_maker *maker, const struct draw_plan *plan, struct value *input,
                        struct arena *arena) {
    struct draw_plan eased = *plan;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (attempt >= ATTEMPTS_AS_PLANNED)
            eased = (struct draw_plan){
                .size = eased.size, .is_exact = plan->is_exact, .aspect = attempt % 2 ? ASPECT_ANY : plan->aspect};
        if (attempt >= ATTEMPTS_AT_FULL_SIZE)
            eased.size -= eased.size * 2 / 3;

        struct arena own = {0};
        bool is_drawn = draw_input(maker, &eased, input, plan->is_exact ? &own : arena);
        if (is_drawn) {
            arena_adopt(arena, &own);
            return true;
        }
        arena_release(&own);
    }
    return false;
}

static bool try_listed(struct input_maker *maker, struct odometer *odometer, bool *is_done, struct value *input,
                       struct arena *arena) {
    maker->odometer = odometer;
    bool is_valid = draw_input(maker, &(struct draw_plan){0}, input, arena);
    maker->odometer = NULL;
    *is_done = !odometer_advance(odometer);
    return is_valid;
}

/* A count would take seconds to give up, so the domain is sampled first. Among that many random inputs of a domain
 * of `most`, some two would be equal. */
static bool is_surely_larger(struct input_maker *maker, size_t most) {
    size_t largest = maker_largest_size(maker);
    if (largest > SAMPLED_SIZE_MAX)
        largest = SAMPLED_SIZE_MAX;
    struct draw_plan plan = {.size = largest,
                             .is_exact = true,
                             .style = {SHAPE_RANDOM, ANCHOR_LOW, WIDTH_WHOLE},
                             .pairs = PAIRS_NONE,
                             .scalars = SCALARS_UNIFORM};

    struct random before = maker->random;
    struct arena scratch = {0};
    struct value_set seen = {0};
    size_t wanted = (size_t)(SAMPLES_PER_ROOT * sqrt((double)most));
    bool has_repeat = false;
    for (size_t attempt = 0; attempt < 2 * wanted && seen.count < wanted && !has_repeat && !maker->is_endless;
         attempt++) {
        struct value input;
        if (draw_input(maker, &plan, &input, &scratch))
            has_repeat = !value_set_add(&seen, &input, &scratch);
    }

    arena_release(&scratch);
    maker->random = before;
    return seen.count == wanted;
}

size_t draw_count_all(struct input_maker *maker, size_t most) {
    struct odometer odometer = {0};
    struct arena scratch = {0};
    size_t count = 0;
    bool is_done = false;
    bool is_hopeless = maker->is_endless || is_surely_larger(maker, most);
    while (!is_done && !is_hopeless) {
        struct value input;
        count += try_listed(maker, &odometer, &is_done, &input, &scratch);
        arena_reset(&scratch);
        is_hopeless = maker->is_endless || count > most || odometer.steps > LISTING_STEPS_PER_INPUT * most;
    }
    odometer_release(&odometer);
    arena_release(&scratch);
    return is_hopeless ? 0 : count;
}

bool draw_next_listed(struct input_maker *maker, struct odometer *odometer, bool *is_done, struct value *input,
                      struct arena *arena) {
    while (!*is_done)
        if (try_listed(maker, odometer, is_done, input, arena))
            return true;
    return false;
}

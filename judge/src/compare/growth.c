#include "compare/growth.h"

#include "base/clock.h"
#include "base/text.h"
#include "compare/stats.h"
#include "generate/extent.h"

#include <math.h>

enum {
    FIRST_SIZE = 8,
    LAST_SIZE = 1 << 14,
    GENERATOR_LAST_SIZE = 1 << 12,
    TELLING_SIZE = 2000,  /* from here on, a quadratic solution loses to a linear one with a large constant */
    POOL_ITEMS = 1 << 15, /* at every size, so that neither caches nor branch prediction favour the small ones */
    POOL_INPUTS_MAX = 512,
    POOL_MS = 10,
    CALL_MAX_MS = 40, /* under the sanitizers; a variant that takes longer goes no further */
};

/* The fit is withheld if leaving out the largest size moves it by more than this. */
#define EXPONENT_TOLERANCE 0.6

struct growth_run {
    struct comparison *comparison;
    struct stopwatch *stopwatch;
    struct input_source input_source;
    bool *goes_on; /* by variant */
    size_t size;   /* of the last step's inputs, as measured */
    size_t ranked; /* how many variants were timed at the size to rank at */
    double floor_ns;
};

static size_t index_of(const struct growth_run *run, const struct timing *timing) {
    return (size_t)(timing->standing - run->comparison->standings.items);
}

/* Values are spread over their whole range, unless `valid` wants a coincidence that only closer ones give. */
static bool draw_pool(struct input_source *input_source, size_t size, value_list *pool, struct arena *arena) {
    size_t count = POOL_ITEMS / size < POOL_INPUTS_MAX ? POOL_ITEMS / size : POOL_INPUTS_MAX;
    struct draw_plan plan = {
        .size = size,
        .is_exact = true,
        .aspect = ASPECT_SQUARE,
        .style = {SHAPE_RANDOM, ANCHOR_ZERO, WIDTH_WHOLE},
        .pairs = PAIRS_NONE,
        .tree = TREE_RANDOM,
        .scalars = SCALARS_UNIFORM,
        .calls = CALLS_MIXED,
    };
    value_list inputs = {0};
    bool is_sound = input_source_draw(input_source, &plan, count, &inputs, arena);
    for (plan.style.width = 2 * (uint64_t)size * size; is_sound && plan.style.width && 2 * inputs.count < count;
         plan.style.width /= 8)
        is_sound = input_source_draw(input_source, &plan, count - inputs.count, &inputs, arena);

    VEC_EACH (input, &inputs)
        if (!validator_is_slow_on(&input_source->validator, input))
            VEC_PUSH(arena, pool, *input);
    return is_sound;
}

static size_t mean_size(const struct interface *interface, const value_list *inputs) {
    size_t total = 0;
    VEC_EACH (input, inputs)
        total += size_of(interface, input);
    return inputs->count ? total / inputs->count : 0;
}

/* Tries one input under the sanitizers and the limits first, so that the timing process meets no surprise.
 * Returns the slowest time of those that go on, or -1 for a fault. */
static int64_t screen(struct growth_run *run, const struct value *input, struct arena *arena) {
    struct binding *binding = &run->comparison->problem.judged.binding;
    int64_t slowest_ns = 1;
    for (size_t i = 0; i < binding->variants.count; i++) {
        if (!run->goes_on[i])
            continue;

        struct runner runner =
            runner_for_variant(binding->toolchain, &binding->variants.items[i], run->comparison->problem.search.limits);
        struct outcome outcome;
        bool is_sound = runner_run_one(&runner, input, &outcome, arena, &binding->errors);
        runner_stop(&runner);
        if (!is_sound)
            return -1;

        run->goes_on[i] = outcome.has_answer && outcome.time_ns <= CALL_MAX_MS * NS_PER_MS;
        if (run->goes_on[i] && outcome.time_ns > slowest_ns)
            slowest_ns = outcome.time_ns;
    }
    return slowest_ns;
}

/* Returns how many variants were timed. */
static size_t time_step(struct growth_run *run, const value_list *inputs, struct arena *arena) {
    struct comparison *comparison = run->comparison;
    string_list libraries = {0};
    VEC_EACH (timing, &comparison->timings)
        if (run->goes_on[index_of(run, timing)])
            VEC_PUSH(arena, &libraries, timing->library);

    struct laps *laps = ARENA_NEW(arena, struct laps, libraries.count + 1);
    if (!libraries.count || !stopwatch_run(run->stopwatch, &libraries, inputs, 1, laps))
        return 0;

    VEC_EACH (timing, &comparison->timings) {
        if (run->goes_on[index_of(run, timing)]) {
            VEC_PUSH(arena, &timing->growth,
                     (struct growth_point){.size = run->size, .ns_per_call = laps->ns_per_call[0]});
            laps++;
        }
    }
    run->floor_ns = fmin(run->floor_ns, laps->ns_per_call[0]);
    return libraries.count;
}

static void fit(struct timing *timing, double floor_ns, struct arena *arena) {
    size_t count = timing->growth.count;
    double *sizes = ARENA_NEW(arena, double, count);
    double *times = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        sizes[i] = (double)timing->growth.items[i].size;
        times[i] = timing->growth.items[i].ns_per_call;
    }

    timing->exponent = stats_exponent(sizes, times, count, floor_ns);
    if (count && fabs(timing->exponent - stats_exponent(sizes, times, count - 1, floor_ns)) > EXPONENT_TOLERANCE)
        timing->exponent = NAN;
}

static void drop_those_left_behind(struct comparison *comparison) {
    struct arena *arena = &comparison->problem.judged.binding.arena;
    size_t kept = 0;
    VEC_EACH (timing, &comparison->timings) {
        size_t reached = timing->growth.count ? timing->growth.items[timing->growth.count - 1].size : 0;
        if (reached >= comparison->timed_size)
            comparison->timings.items[kept++] = *timing;
        else
            timing->standing->not_timed =
                arena_printf(arena, "is too slow to be timed at size %s, where the others are ranked",
                             text_numeral(comparison->timed_size).text);
    }
    comparison->timings.count = kept;
}

/* Returns false once no larger size is worth trying. */
static bool try_size(struct growth_run *run, size_t size, value_list *ranking_inputs) {
    struct comparison *comparison = run->comparison;
    struct binding *binding = &comparison->problem.judged.binding;
    value_list inputs = {0};
    if (!draw_pool(&run->input_source, size, &inputs, &binding->arena))
        return false;

    /* The size has not grown if it is at the constraints' maximum, or their minimum is still ahead. */
    size_t measured = mean_size(&binding->interface, &inputs);
    if (4 * measured < 5 * run->size)
        return true;
    run->size = measured;

    int64_t slowest_ns = screen(run, inputs.items, &binding->arena);
    size_t affordable = slowest_ns < 0 ? 0 : 1 + (size_t)(POOL_MS * NS_PER_MS / slowest_ns);
    if (inputs.count > affordable)
        inputs.count = affordable;

    size_t timed = inputs.count ? time_step(run, &inputs, &binding->arena) : 0;
    bool keeps_everyone = timed == run->ranked;
    if (timed && (keeps_everyone || (timed > 1 && comparison->timed_size < TELLING_SIZE))) {
        *ranking_inputs = inputs;
        comparison->timed_size = measured;
        run->ranked = timed;
    }
    return timed > 0;
}

static size_t last_size(const struct input_source *input_source) {
    if (input_source->mode == SOURCE_GENERATOR)
        return GENERATOR_LAST_SIZE;
    return maker_largest_size(&input_source->maker) ? LAST_SIZE : 0;
}

bool growth_measure(struct comparison *comparison, struct stopwatch *stopwatch, value_list *ranking_inputs) {
    struct binding *binding = &comparison->problem.judged.binding;
    struct growth_run run = {
        .comparison = comparison,
        .stopwatch = stopwatch,
        .goes_on = ARENA_NEW(&binding->arena, bool, comparison->standings.count),
        .size = FIRST_SIZE / 2,
        .ranked = comparison->timings.count,
        .floor_ns = INFINITY,
    };
    VEC_EACH (timing, &comparison->timings)
        run.goes_on[index_of(&run, timing)] = true;

    const struct search_result *search = &comparison->problem.search;
    struct input_source_request request = {.judged = &comparison->problem.judged,
                                           .limits = search->limits,
                                           .examples = &binding->cases,
                                           .seed = search->options.seed};
    bool has_sizes = search->mode == SOURCE_RANDOM || search->mode == SOURCE_GENERATOR;
    size_t last = has_sizes && input_source_open(&run.input_source, &request) ? last_size(&run.input_source) : 0;
    for (size_t size = FIRST_SIZE; size <= last && try_size(&run, size, ranking_inputs); size *= 2)
        if (search->options.on_progress)
            search->options.on_progress(binding->problem.name,
                                        arena_printf(&binding->arena, "timing at size %zu", size));
    input_source_close(&run.input_source);

    VEC_EACH (timing, &comparison->timings)
        fit(timing, run.floor_ns, &binding->arena);
    drop_those_left_behind(comparison);
    return !errors_any(&binding->errors);
}

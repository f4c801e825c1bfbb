#include "compare/growth.h"

#include "base/clock.h"
#include "compare/stats.h"

#include <math.h>

enum {
    FIRST_SIZE = 8,
    LAST_SIZE = 1 << 14,
    GENERATOR_LAST_SIZE = 1 << 12,
    POOL_ITEMS = 1 << 15, /* at every size, so that neither caches nor branch prediction favour the small ones */
    POOL_INPUTS_MAX = 512,
    POOL_MS = 10,
    CALL_MAX_MS = 40, /* under the sanitizers; a variant that takes longer goes no further */
    RANKING_CALL_MS = 8,
};

struct ladder {
    struct comparison *comparison;
    struct stopwatch *stopwatch;
    bool *is_climbing; /* by timing */
    size_t size;       /* of the last step's inputs, as measured */
    double floor_ns;
};

/* The size of an input is that of its largest part: items, nodes, characters, or a class's calls. */
static size_t leaves_in(const struct value *value) {
    size_t leaves =
        value->kind == VALUE_STRING ? value->count : value->kind != VALUE_ARRAY && value->kind != VALUE_NULL;
    for (size_t i = 0; value->kind == VALUE_ARRAY && i < value->count; i++)
        leaves += leaves_in(&value->items[i]);
    return leaves;
}

static size_t mean_size(const struct interface *interface, const case_list *inputs) {
    size_t total = 0;
    VEC_EACH (input, inputs) {
        size_t largest = interface->is_class ? input->input.items[0].count : 0;
        for (size_t i = 0; !interface->is_class && i < input->input.count; i++)
            largest = leaves_in(&input->input.items[i]) > largest ? leaves_in(&input->input.items[i]) : largest;
        total += largest;
    }
    return inputs->count ? total / inputs->count : 0;
}

/* Tries one input under the sanitizers and the limits first, so that the timing process meets no surprise.
 * Returns the slowest time of those that go on, or -1 for a fault. */
static int64_t screen(struct ladder *ladder, const case_list *inputs, struct arena *arena) {
    struct field *field = &ladder->comparison->field;
    const struct outcome *outcomes = field_run(field, &(case_list){inputs->items, 1, 1}, true, arena);
    int64_t slowest_ns = 1;
    for (size_t i = 0; outcomes && i < ladder->comparison->timings.count; i++) {
        size_t index = (size_t)(ladder->comparison->timings.items[i].contender - field->contenders);
        ladder->is_climbing[i] &= outcomes[index].has_answer && outcomes[index].time_ns <= CALL_MAX_MS * NS_PER_MS;
        field->contenders[index].is_resting = !ladder->is_climbing[i];
        if (ladder->is_climbing[i] && outcomes[index].time_ns > slowest_ns)
            slowest_ns = outcomes[index].time_ns;
    }
    return outcomes ? slowest_ns : -1;
}

/* Returns how many variants were timed; 0 ends the climb. */
static size_t time_step(struct ladder *ladder, const case_list *inputs, struct arena *arena) {
    struct comparison *comparison = ladder->comparison;
    string_list libraries = {0};
    for (size_t i = 0; i < comparison->timings.count; i++)
        if (ladder->is_climbing[i])
            VEC_PUSH(arena, &libraries, comparison->timings.items[i].library);
    struct laps *laps = ARENA_NEW(arena, struct laps, libraries.count + 1);
    if (!libraries.count || !stopwatch_run(ladder->stopwatch, &libraries, inputs, 1, laps))
        return 0;
    for (size_t i = 0; i < comparison->timings.count; i++)
        if (ladder->is_climbing[i])
            VEC_PUSH(&comparison->judged.binding.arena, &comparison->timings.items[i].growth,
                     (struct growth_point){ladder->size, laps++->ns_per_call[0]});
    ladder->floor_ns = fmin(ladder->floor_ns, laps->ns_per_call[0]);
    return libraries.count;
}

static void fit(struct timing *timing, double floor_ns, struct arena *arena) {
    double *sizes = ARENA_NEW(arena, double, timing->growth.count),
           *times = ARENA_NEW(arena, double, timing->growth.count);
    for (size_t i = 0; i < timing->growth.count; i++) {
        sizes[i] = (double)timing->growth.items[i].size;
        times[i] = timing->growth.items[i].ns_per_call;
    }
    timing->exponent = stats_exponent(sizes, times, timing->growth.count, floor_ns);
}

bool growth_measure(struct comparison *comparison, const struct compare_options *options, struct stopwatch *stopwatch,
                    case_list *ranking_inputs) {
    struct binding *binding = &comparison->judged.binding;
    struct arena *arena = &binding->arena;
    struct ladder ladder = {comparison, stopwatch, ARENA_NEW(arena, bool, comparison->timings.count), FIRST_SIZE / 2,
                            INFINITY};
    enum supply_mode mode = comparison->supply.mode;
    size_t last = mode == SUPPLY_RANDOM ? LAST_SIZE : mode == SUPPLY_GENERATOR ? GENERATOR_LAST_SIZE : 0;
    for (size_t i = 0; i < comparison->timings.count; i++)
        ladder.is_climbing[i] = true;
    for (size_t size = FIRST_SIZE; size <= last; size *= 2) {
        case_list inputs;
        if (options->on_progress)
            options->on_progress(binding->problem.name, "sizes", size, last);
        if (!supply_sized(&comparison->supply, size,
                          POOL_ITEMS / size < POOL_INPUTS_MAX ? POOL_ITEMS / size : POOL_INPUTS_MAX, &inputs, arena))
            return false;
        size_t measured = mean_size(&binding->interface, &inputs);
        if (4 * measured < 5 * ladder.size) /* the constraints' maximum, or a minimum that is still ahead */
            continue;
        ladder.size = measured;
        int64_t slowest_ns = screen(&ladder, &inputs, arena);
        size_t affordable = slowest_ns < 0 ? 0 : 1 + (size_t)(POOL_MS * NS_PER_MS / slowest_ns);
        inputs.count = inputs.count < affordable ? inputs.count : affordable;
        size_t timed = inputs.count ? time_step(&ladder, &inputs, arena) : 0;
        if (!timed)
            break;
        if (timed == comparison->timings.count &&
            (slowest_ns <= RANKING_CALL_MS * NS_PER_MS || !comparison->timed_size)) {
            *ranking_inputs = inputs;
            comparison->timed_size = measured;
        }
    }
    VEC_EACH (timing, &comparison->timings)
        fit(timing, ladder.floor_ns, arena);
    return !errors_any(&binding->errors);
}

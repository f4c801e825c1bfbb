#include "compare/timing.h"

#include "compare/growth.h"
#include "compare/stats.h"
#include "compile/elf.h"
#include "process/pool.h"

#include <math.h>
#include <stdlib.h>

static void build_one(void *context, size_t index) {
    struct comparison *comparison = context;
    struct timing *timing = &comparison->timings.items[index];
    struct variant *variant = timing->standing->variant;
    struct library library = {0};
    variant_build(comparison->problem.judged.binding.toolchain, variant, BUILD_TO_TIME, &library);

    timing->library = library.path;
    if (library.path)
        timing->code_bytes = elf_code_bytes(library.path);
    else if (library.log)
        errors_add(&variant->errors, "%s does not compile for timing:\n%s", variant->path, library.log);
}

static bool build_trusted(struct comparison *comparison) {
    struct binding *binding = &comparison->problem.judged.binding;
    VEC_EACH (standing, &comparison->standings) {
        if (!standing->is_compared || standing->fault)
            continue;

        struct timing timing = {.standing = standing, .exponent = NAN};
        timing.worst_exponent =
            search_worst_growth(&comparison->problem.search, binding_variant_index(binding, standing->variant));
        VEC_PUSH(&binding->arena, &comparison->timings, timing);
    }

    pool_for(comparison->timings.count, build_one, comparison);
    return binding_gather_errors(binding) && !errors_any(&binding->errors);
}

struct timed {
    struct timing timing;
    const struct laps *laps;
};

static int fastest_first(const void *left, const void *right) {
    double a = ((const struct timed *)left)->timing.ns_per_call;
    double b = ((const struct timed *)right)->timing.ns_per_call;
    return (a > b) - (a < b);
}

static struct timed *sort_by_time(const struct comparison *comparison, const struct laps *laps, struct arena *arena) {
    size_t count = comparison->timings.count;
    struct timed *sorted = ARENA_NEW(arena, struct timed, count);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (struct timed){.timing = comparison->timings.items[i], .laps = &laps[i]};
        sorted[i].timing.ns_per_call = stats_geometric_mean(laps[i].ns_per_call, STOPWATCH_PROCESSES);
    }
    qsort(sorted, count, sizeof *sorted, fastest_first);
    return sorted;
}

/* `laps` has one more than the timings, for an empty function. Those that are no slower than that share the first rank.
 */
static void rank(struct comparison *comparison, const struct laps *laps) {
    struct arena *arena = &comparison->problem.judged.binding.arena;
    size_t count = comparison->timings.count;
    const struct timed *sorted = sort_by_time(comparison, laps, arena);
    const double *empty = laps[count].ns_per_call;
    comparison->floor_ns = stats_geometric_mean(empty, STOPWATCH_PROCESSES);

    const double **times = ARENA_NEW(arena, const double *, count);
    size_t *ranks = ARENA_NEW(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        times[i] = sorted[i].laps->ns_per_call;
    stats_rank(times, count, STOPWATCH_PROCESSES, ranks);

    for (size_t i = 0; i < count; i++) {
        struct timing *timing = &comparison->timings.items[i];
        struct ratio ratio = stats_ratio(times[i], times[0], STOPWATCH_PROCESSES);
        *timing = sorted[i].timing;
        timing->is_at_floor = !stats_is_slower(stats_ratio(times[i], empty, STOPWATCH_PROCESSES));
        timing->rank = timing->is_at_floor && (i == 0 || timing[-1].rank == 1) ? 1 : ranks[i];
        timing->ratio = ratio.estimate;
        timing->ratio_low = ratio.low;
        timing->ratio_high = ratio.high;
        timing->peak_heap_bytes = sorted[i].laps->peak_heap_bytes;
        timing->remembers = sorted[i].laps->remembers;
    }

    if (comparison_variant_count(comparison) == 1)
        comparison->timings.items[0].rank = 0;
}

static bool time_all(struct comparison *comparison, struct stopwatch *stopwatch, const value_list *inputs) {
    struct binding *binding = &comparison->problem.judged.binding;
    if (!inputs->count) {
        errors_add(&binding->notes, "%s: not timed: there is no input that every variant answers in time",
                   binding->problem.name);
        return false;
    }

    string_list libraries = {0};
    VEC_EACH (timing, &comparison->timings)
        VEC_PUSH(&binding->arena, &libraries, timing->library);
    struct laps *laps = ARENA_NEW(&binding->arena, struct laps, libraries.count + 1);
    if (!stopwatch_run(stopwatch, &libraries, inputs, STOPWATCH_PROCESSES, laps)) {
        if (stopwatch->failure)
            errors_add(&binding->notes, "%s: not timed: without the sanitizers, a variant %s", binding->problem.name,
                       stopwatch->failure);
        return false;
    }

    comparison->timed_inputs = inputs->count;
    rank(comparison, laps);
    return true;
}

bool timing_measure(struct comparison *comparison) {
    struct binding *binding = &comparison->problem.judged.binding;
    struct stopwatch stopwatch = {
        .toolchain = binding->toolchain,
        .limits = comparison->problem.search.limits,
        .arena = &binding->arena,
        .errors = &binding->errors,
    };
    value_list inputs = comparison->timing_pool;
    bool is_ready =
        build_trusted(comparison) && comparison->timings.count && growth_measure(comparison, &stopwatch, &inputs);

    if (!is_ready || !time_all(comparison, &stopwatch, &inputs))
        comparison->timings.count = 0;
    return !errors_any(&binding->errors);
}

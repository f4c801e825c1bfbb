/* Times the trusted variants, and ranks them. */
#include "compare/growth.h"
#include "compare/stats.h"
#include "compile/elf.h"
#include "process/pool.h"

#include <math.h>
#include <stdlib.h>

static void build_one(void *context, size_t index) {
    struct comparison *comparison = context;
    struct timing *timing = &comparison->timings.items[index];
    struct library library = {0};
    variant_build(comparison->judged.binding.toolchain, timing->contender->variant, BUILD_TO_TIME, &library);
    if (!library.path && library.log)
        errors_add(&timing->contender->variant->errors, "%s does not compile for timing:\n%s",
                   timing->contender->variant->path, library.log);
    timing->library = library.path;
    timing->code_bytes = library.path ? elf_code_bytes(library.path) : 0;
}

static bool build_entrants(struct comparison *comparison) {
    struct binding *binding = &comparison->judged.binding;
    struct field *field = &comparison->field;
    for (struct contender *contender = field->contenders; contender < field->contenders + field->count; contender++) {
        contender->is_resting = contender->fault != NULL;
        if (contender->is_running && !contender->fault)
            VEC_PUSH(&binding->arena, &comparison->timings, (struct timing){.contender = contender, .exponent = NAN});
    }
    pool_for(comparison->timings.count, build_one, comparison);
    return binding_gather_errors(binding) && !errors_any(&binding->errors);
}

struct entrant {
    struct timing timing;
    const struct laps *laps;
};

static int fastest_first(const void *left, const void *right) {
    const struct timing *a = &((const struct entrant *)left)->timing, *b = &((const struct entrant *)right)->timing;
    return (a->ns_per_call > b->ns_per_call) - (a->ns_per_call < b->ns_per_call);
}

static void rank(struct comparison *comparison, const struct laps *laps) {
    struct arena *arena = &comparison->judged.binding.arena;
    size_t count = comparison->timings.count, *ranks = ARENA_NEW(arena, size_t, count);
    struct entrant *entrants = ARENA_NEW(arena, struct entrant, count);
    const double **times = ARENA_NEW(arena, const double *, count), *empty = laps[count].ns_per_call;
    for (size_t i = 0; i < count; i++) {
        entrants[i] = (struct entrant){comparison->timings.items[i], &laps[i]};
        entrants[i].timing.ns_per_call = stats_geometric_mean(laps[i].ns_per_call, STOPWATCH_PROCESSES);
    }
    qsort(entrants, count, sizeof *entrants, fastest_first);
    for (size_t i = 0; i < count; i++)
        times[i] = entrants[i].laps->ns_per_call;
    stats_rank(times, count, STOPWATCH_PROCESSES, ranks);
    comparison->floor_ns = stats_geometric_mean(empty, STOPWATCH_PROCESSES);
    for (size_t i = 0; i < count; i++) {
        struct timing *timing = &comparison->timings.items[i];
        struct ratio ratio = stats_ratio(times[i], times[0], STOPWATCH_PROCESSES);
        *timing = entrants[i].timing;
        timing->is_at_floor = !stats_is_slower(stats_ratio(times[i], empty, STOPWATCH_PROCESSES));
        timing->rank = timing->is_at_floor && (i == 0 || timing[-1].rank == 1) ? 1 : ranks[i];
        timing->ratio = ratio.estimate;
        timing->ratio_low = ratio.low;
        timing->ratio_high = ratio.high;
        timing->peak_heap_bytes = entrants[i].laps->peak_heap_bytes;
        timing->remembers = entrants[i].laps->remembers;
    }
}

bool timing_measure(struct comparison *comparison, const struct compare_options *options) {
    struct binding *binding = &comparison->judged.binding;
    struct stopwatch stopwatch = {binding->toolchain, judge_limits(binding, &options->judge), NULL, &binding->arena,
                                  &binding->errors};
    case_list inputs = comparison->agreement.sample;
    bool sound = build_entrants(comparison) &&
                 (!comparison->timings.count || growth_measure(comparison, options, &stopwatch, &inputs));
    field_stop(&comparison->field);
    string_list libraries = {0};
    VEC_EACH (timing, &comparison->timings)
        VEC_PUSH(&binding->arena, &libraries, timing->library);
    struct laps *laps = ARENA_NEW(&binding->arena, struct laps, libraries.count + 1);
    if (options->on_progress)
        options->on_progress(binding->problem.name, "variants to time", libraries.count, libraries.count);
    if (sound && libraries.count && inputs.count &&
        stopwatch_run(&stopwatch, &libraries, &inputs, STOPWATCH_PROCESSES, laps)) {
        comparison->timed_inputs = inputs.count;
        rank(comparison, laps);
        return true;
    }
    if (sound && libraries.count && !errors_any(&binding->errors))
        errors_add(&binding->notes, "%s: not timed: %s%s", binding->problem.name,
                   inputs.count ? "without the sanitizers, a variant " : "",
                   inputs.count ? stopwatch.failure : "there is no input that every variant answers in time");
    comparison->timings.count = 0;
    return !errors_any(&binding->errors);
}

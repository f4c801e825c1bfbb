#include "compare/field.h"

#include "base/clock.h"
#include "bind/validate.h"
#include "process/pool.h"
#include "verdict/vote.h"

#include <math.h>

enum { SLOW_CALL_MS = 2, SLOW_BUDGET_MS = 1500, HURRIED_LIMIT_MS = 5, HURRIED_BUDGET_MS = 1000 };
enum { TINY_WEIGHT = 9, TINY_NUMBER = 8, QUICK_ANSWERS = 5, QUICK_FRACTION = 500 };

struct extent extent_of(const struct value *input) {
    struct extent extent = {0};
    for (size_t i = 0; i < input->count; i++) {
        const struct value *value = &input->items[i];
        long double size = value_is_number(value) ? fminl(fabsl(value_number(value)), 0x1p63L) : 0;
        int bits = size < 1 ? 0 : 64 - __builtin_clzll((uint64_t)size);
        extent.magnitude = extent.magnitude + bits < MAGNITUDES ? extent.magnitude + bits : MAGNITUDES - 1;
        extent.items += value_weight(value) - 1;
    }
    return extent;
}

static bool extent_covers(struct extent larger, struct extent smaller) {
    return larger.items >= smaller.items && larger.magnitude >= smaller.magnitude;
}

void field_open(struct field *field, struct problem_result *result, struct limits limits) {
    struct binding *binding = &result->binding;
    *field =
        (struct field){binding, &result->checker, ARENA_NEW(&binding->arena, struct contender, binding->variants.count),
                       binding->variants.count};
    for (size_t i = 0; i < field->count; i++) {
        struct variant *variant = &binding->variants.items[i];
        bool is_barred = verdict_is_defect(variant->declared) && binding_selected_count(binding) == field->count;
        field->contenders[i] = (struct contender){
            .variant = variant,
            .runner = runner_for_variant(binding->toolchain, variant, limits),
            .time_ms = limits.time_ms,
            .is_running = variant->is_selected && !variant->failure && !is_barred,
            .fault = is_barred          ? "is meant to fail"
                     : variant->failure ? "does not compile"
                                        : NULL,
        };
    }
}

void field_stop(struct field *field) {
    for (size_t i = 0; i < field->count; i++)
        runner_stop(&field->contenders[i].runner);
}

/* A slow variant first tries everything; then everything, but only briefly; and at last nothing that is as large as
 * an input that was slow. */
static bool is_hurried(const struct contender *contender) {
    return contender->slow_ns >= SLOW_BUDGET_MS * NS_PER_MS;
}

static bool is_too_large(const struct contender *contender, const struct value *input) {
    if (contender->slow_ns < (SLOW_BUDGET_MS + HURRIED_BUDGET_MS) * NS_PER_MS)
        return false;
    struct extent extent = extent_of(input);
    for (int magnitude = 0; magnitude <= extent.magnitude; magnitude++)
        if (contender->slow_from[magnitude] && extent.items + 1 >= contender->slow_from[magnitude])
            return true;
    return false;
}

static void note_slowness(struct contender *contender, struct extent extent, const struct outcome *outcome) {
    size_t *from = &contender->slow_from[extent.magnitude];
    if (!outcome_hit_limit(outcome) && outcome->time_ns < SLOW_CALL_MS * NS_PER_MS)
        return;
    contender->slow_ns += outcome->verdict == VERDICT_MLE ? SLOW_BUDGET_MS * NS_PER_MS / 4 : outcome->time_ns;
    if (!*from || extent.items < *from)
        *from = extent.items + 1;
}

void field_note(struct contender *contender, const struct value *input, const struct outcome *outcome) {
    struct extent extent = extent_of(input);
    bool has_hang = contender->hang.kind != VALUE_NULL;
    bool had_full_time = outcome->time_ns >= contender->time_ms * NS_PER_MS;
    note_slowness(contender, extent, outcome);
    if (outcome->verdict == VERDICT_TLE && had_full_time &&
        (!has_hang || extent_covers(extent_of(&contender->hang), extent)))
        contender->hang = value_copy(input, &contender->variant->arena);
    if (!outcome->has_answer)
        return;
    if (extent.items >= contender->largest_from[extent.magnitude])
        contender->largest_from[extent.magnitude] = extent.items + 1;
    contender->slowest_ns = outcome->time_ns > contender->slowest_ns ? outcome->time_ns : contender->slowest_ns;
}

size_t field_most_items(const struct contender *contender) {
    size_t from = 1;
    for (int magnitude = 0; magnitude < MAGNITUDES; magnitude++)
        from = contender->largest_from[magnitude] > from ? contender->largest_from[magnitude] : from;
    return from - 1;
}

static bool is_tiny(const struct value *value) {
    bool tiny =
        value_weight(value) <= TINY_WEIGHT && (!value_is_number(value) || fabsl(value_number(value)) <= TINY_NUMBER);
    for (size_t i = 0; tiny && value->kind == VALUE_ARRAY && i < value->count; i++)
        tiny = is_tiny(&value->items[i]);
    return tiny;
}

/* A slow solution gets slower by degrees. One that hangs is either instant or endless, even on inputs about as large.
 */
bool field_suspects_hang(const struct contender *contender) {
    if (contender->hang.kind == VALUE_NULL)
        return false;
    struct extent extent = extent_of(&contender->hang);
    bool came_close = false;
    for (int magnitude = extent.magnitude ? extent.magnitude - 1 : 0; magnitude < MAGNITUDES; magnitude++)
        came_close |= contender->largest_from[magnitude] && contender->largest_from[magnitude] >= extent.items;
    return is_tiny(&contender->hang) || (came_close && contender->ran >= QUICK_ANSWERS &&
                                         contender->slowest_ns < contender->time_ms * NS_PER_MS / QUICK_FRACTION);
}

struct side_by_side {
    struct field *field;
    const struct value *inputs;
    size_t count;
    bool is_probe;
    struct outcome *outcomes;
    struct arena *arenas; /* one for each variant */
};

struct own_part {
    const struct side_by_side *all;
    struct contender *contender;
};

static bool is_within_reach(void *context, size_t index) {
    const struct own_part *part = context;
    return !is_too_large(part->contender, &part->all->inputs[index]);
}

static void record(void *context, size_t first, size_t count, const struct outcome *outcomes) {
    const struct own_part *part = context;
    struct contender *contender = part->contender;
    for (size_t i = 0; i < count; i++) {
        field_note(contender, &part->all->inputs[first + i], &outcomes[i]);
        bool was_declined = outcomes[i].verdict == VERDICT_SKIPPED || outcome_hit_limit(&outcomes[i]);
        contender->ran += !was_declined;
        contender->declined += was_declined;
        contender->crashes += !was_declined && !outcomes[i].has_answer;
    }
    if (is_hurried(contender))
        contender->runner.limits.time_ms = HURRIED_LIMIT_MS;
}

static void run_contender(void *context, size_t index) {
    const struct side_by_side *all = context;
    struct contender *contender = &all->field->contenders[index];
    if (!contender->is_running || contender->is_resting || (!all->is_probe && contender->crashes >= CRASHES_MAX))
        return;

    struct own_part part = {.all = all, .contender = contender};
    struct run_job job = {.inputs = all->inputs,
                          .count = all->count,
                          .policy = {.each_alone = all->is_probe, .wants = is_within_reach, .context = &part},
                          .outcomes = ARENA_NEW(&all->arenas[index], struct outcome, all->count),
                          .arena = &all->arenas[index],
                          .errors = &contender->variant->errors};
    contender->runner.limits.time_ms = !all->is_probe && is_hurried(contender) ? HURRIED_LIMIT_MS : contender->time_ms;
    if (!all->is_probe) {
        job.policy.on_done = record;
        job.policy.crashes_max = CRASHES_MAX - contender->crashes;
    }
    runner_run(&contender->runner, &job);
    for (size_t i = 0; i < all->count; i++)
        all->outcomes[i * all->field->count + index] = job.outcomes[i];
}

struct outcome *field_run(struct field *field, const case_list *inputs, bool is_probe, struct arena *arena) {
    struct side_by_side all = {field,
                               cases_inputs(inputs, arena),
                               inputs->count,
                               is_probe,
                               ARENA_NEW(arena, struct outcome, inputs->count * field->count),
                               ARENA_NEW(arena, struct arena, field->count)};
    pool_for(field->count, run_contender, &all);
    for (size_t i = 0; i < field->count; i++)
        arena_adopt(arena, &all.arenas[i]);
    return binding_gather_errors(field->binding) ? all.outcomes : NULL;
}

struct vote field_vote(const struct field *field, const struct value *input, const struct outcome *outcomes) {
    struct input_results results = {.input = input, .outcomes = outcomes, .count = field->count};
    return vote_on(&field->checker->rules, results, binding_reference(field->binding));
}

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
        bool is_barred = vote_is_barred(binding, variant) && binding_selected_count(binding) == field->count;
        field->contenders[i] = (struct contender){
            .variant = variant,
            .runner = {binding->toolchain, limits, variant->library.path},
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
    bool had_full_time = outcome->time_ns >= contender->runner.limits.time_ms * NS_PER_MS;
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
    return is_tiny(&contender->hang) ||
           (came_close && contender->ran >= QUICK_ANSWERS &&
            contender->slowest_ns < contender->runner.limits.time_ms * NS_PER_MS / QUICK_FRACTION);
}

struct heat {
    struct field *field;
    const case_list *inputs;
    bool is_probe;
    struct outcome *outcomes;
    struct arena *arenas; /* one for each contender */
};

/* How many inputs from `first` on it is to run in one go. */
static size_t count_stretch(const struct heat *heat, const struct contender *contender, size_t first) {
    const struct variant *variant = contender->variant;
    size_t end = first, limit = heat->is_probe ? first + 1 : heat->inputs->count;
    while (end < limit && !is_too_large(contender, &heat->inputs->items[end].input) &&
           (!variant->is_narrower || validate_for_variant(&heat->inputs->items[end], &variant->interface, NULL)))
        end++;
    return end - first;
}

static void record(const struct heat *heat, size_t index, size_t input, const struct outcome *outcome) {
    struct contender *contender = &heat->field->contenders[index];
    heat->outcomes[input * heat->field->count + index] = *outcome;
    if (heat->is_probe)
        return;
    field_note(contender, &heat->inputs->items[input].input, outcome);
    bool was_declined = outcome->verdict == VERDICT_SKIPPED || outcome_hit_limit(outcome);
    contender->ran += !was_declined;
    contender->declined += was_declined;
    contender->crashes += !was_declined && !outcome->has_answer;
}

static void run_contender(void *context, size_t index) {
    const struct heat *heat = context;
    struct contender *contender = &heat->field->contenders[index];
    struct arena *arena = &heat->arenas[index];
    struct outcome *outcomes = ARENA_NEW(arena, struct outcome, heat->inputs->count);
    if (!contender->is_running || contender->is_resting)
        return;
    for (size_t next = 0, done; next < heat->inputs->count && (heat->is_probe || contender->crashes < CRASHES_MAX);
         next += done) {
        const struct test_case *input = &heat->inputs->items[next];
        size_t stretch = count_stretch(heat, contender, next);
        done = 1;
        if (heat->is_probe && contender->variant->unit.outline->state.count)
            runner_stop(&contender->runner);
        contender->runner.hurried_ms = !heat->is_probe && is_hurried(contender) ? HURRIED_LIMIT_MS : 0;
        if (stretch &&
            !runner_run(&contender->runner, input, stretch, &outcomes[next], &done, arena, &contender->variant->errors))
            return;
        if (!stretch && !is_too_large(contender, &input->input))
            outcome_fail(&outcomes[next], VERDICT_RE, "its parameters cannot hold this input", arena);
        for (size_t i = next; i < next + done; i++)
            record(heat, index, i, &outcomes[i]);
    }
}

struct outcome *field_run(struct field *field, const case_list *inputs, bool is_probe, struct arena *arena) {
    struct heat heat = {field, inputs, is_probe, ARENA_NEW(arena, struct outcome, inputs->count * field->count),
                        ARENA_NEW(arena, struct arena, field->count)};
    pool_for(field->count, run_contender, &heat);
    for (size_t i = 0; i < field->count; i++)
        arena_adopt(arena, &heat.arenas[i]);
    return binding_gather_errors(field->binding) ? heat.outcomes : NULL;
}

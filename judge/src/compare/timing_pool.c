#include "compare/timing_pool.h"

#include "base/clock.h"

enum { INPUTS_KEPT = 4096, INPUT_WEIGHT_MAX = 4096, CALL_MS_MAX = 1, TOTAL_MS = 8 };

/* The slowest trusted variant's time, or -1 if one of them has no answer. */
static int64_t trusted_time_ns(const struct comparison *comparison, const struct trial *trial) {
    int64_t slowest = 0;
    for (size_t i = 0; i < comparison->standings.count; i++) {
        const struct standing *standing = &comparison->standings.items[i];
        if (!standing->is_compared || standing->fault)
            continue;
        if (!trial->sheet.outcomes[i].has_answer)
            return -1;
        if (trial->sheet.outcomes[i].time_ns > slowest)
            slowest = trial->sheet.outcomes[i].time_ns;
    }
    return slowest;
}

/* Reservoir sampling, which shuffles as it fills. */
void timing_pool_offer(struct timing_pool *pool, const struct comparison *comparison, const struct trial *trial) {
    int64_t time_ns = trusted_time_ns(comparison, trial);
    if (time_ns < 0)
        return;

    bool is_quick = time_ns <= CALL_MS_MAX * NS_PER_MS && (trial->stored || trial->weight <= INPUT_WEIGHT_MAX);
    if (!is_quick) {
        bool is_quickest = pool->quickest.input.kind == VALUE_NULL || time_ns < pool->quickest.time_ns;
        if (!pool->kept.count && is_quickest)
            pool->quickest =
                (struct pooled_input){.input = value_copy(trial->sheet.input, &pool->arena), .time_ns = time_ns};
        return;
    }

    size_t place = random_up_to(&pool->random, pool->offered++);
    if (place >= INPUTS_KEPT)
        return;
    if (pool->kept.count < INPUTS_KEPT) {
        VEC_PUSH(&pool->arena, &pool->kept, (struct pooled_input){0});
        pool->kept.items[pool->kept.count - 1] = pool->kept.items[place];
    }
    pool->kept.items[place] =
        (struct pooled_input){.input = value_copy(trial->sheet.input, &pool->arena), .time_ns = time_ns};
}

value_list timing_pool_finish(struct timing_pool *pool, struct arena *arena) {
    value_list inputs = {0};
    int64_t total_ns = 0;
    for (size_t i = 0; i < pool->kept.count && total_ns < TOTAL_MS * NS_PER_MS; i++) {
        VEC_PUSH(arena, &inputs, value_copy(&pool->kept.items[i].input, arena));
        total_ns += pool->kept.items[i].time_ns;
    }

    if (!inputs.count && pool->quickest.input.kind != VALUE_NULL)
        VEC_PUSH(arena, &inputs, value_copy(&pool->quickest.input, arena));
    arena_release(&pool->arena);
    return inputs;
}

#include "compare/sample.h"

#include "base/clock.h"

enum { INPUTS_KEPT = 4096, INPUT_WEIGHT_MAX = 4096, CALL_MS_MAX = 1, TOTAL_MS = 8 };

/* The slowest trusted variant's time, or -1 if one of them has no answer. */
static int64_t trusted_time_ns(const struct comparison *comparison, const struct trial *trial) {
    int64_t slowest = 0;
    for (size_t i = 0; i < comparison->standings.count; i++) {
        const struct standing *standing = &comparison->standings.items[i];
        if (!standing->is_compared || standing->fault)
            continue;
        if (!trial->outcomes[i].has_answer)
            return -1;
        if (trial->outcomes[i].time_ns > slowest)
            slowest = trial->outcomes[i].time_ns;
    }
    return slowest;
}

/* Reservoir sampling, which shuffles as it fills. */
void sample_offer(struct sample *sample, const struct comparison *comparison, const struct trial *trial,
                  bool is_stored) {
    int64_t time_ns = trusted_time_ns(comparison, trial);
    if (time_ns < 0)
        return;

    bool is_quick = time_ns <= CALL_MS_MAX * NS_PER_MS && (is_stored || trial->weight <= INPUT_WEIGHT_MAX);
    if (!is_quick) {
        bool is_quickest = sample->quickest.input.kind == VALUE_NULL || time_ns < sample->quickest.time_ns;
        if (!sample->kept.count && is_quickest)
            sample->quickest =
                (struct sampled_input){.input = value_copy(trial->input, &sample->arena), .time_ns = time_ns};
        return;
    }

    size_t place = random_up_to(&sample->random, sample->offered++);
    if (place >= INPUTS_KEPT)
        return;
    if (sample->kept.count < INPUTS_KEPT) {
        VEC_PUSH(&sample->arena, &sample->kept, (struct sampled_input){0});
        sample->kept.items[sample->kept.count - 1] = sample->kept.items[place];
    }
    sample->kept.items[place] =
        (struct sampled_input){.input = value_copy(trial->input, &sample->arena), .time_ns = time_ns};
}

value_list sample_finish(struct sample *sample, struct arena *arena) {
    value_list inputs = {0};
    int64_t total_ns = 0;
    for (size_t i = 0; i < sample->kept.count && total_ns < TOTAL_MS * NS_PER_MS; i++) {
        VEC_PUSH(arena, &inputs, value_copy(&sample->kept.items[i].input, arena));
        total_ns += sample->kept.items[i].time_ns;
    }

    if (!inputs.count && sample->quickest.input.kind != VALUE_NULL)
        VEC_PUSH(arena, &inputs, value_copy(&sample->quickest.input, arena));
    arena_release(&sample->arena);
    return inputs;
}

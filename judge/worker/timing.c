/* Times the loaded variants against each other, and an empty function, on one pool of inputs.
 * They take turns in short samples, so that whatever disturbs the machine disturbs them alike. */
#include "base/clock.h"
#include "heap.h"
#include "inputs.h"
#include "rewind.h"

#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS_MIN = 3, ROUNDS_MAX = 25, SAMPLE_NS = 60000, SAMPLE_BYTES = 16 << 20, MEMO_TRIALS = 3, MEMO_CASES = 16 };

struct entrant {
    const struct library *library;
    char *snapshot;
    bool is_empty, changes_input, changes_statics;
    size_t chunk;  /* cases whose inputs and leaks fit SAMPLE_BYTES together */
    size_t passes; /* over the pool, in one sample */
    double samples[ROUNDS_MAX];
    struct channel_timing timing;
};

static struct {
    const unsigned char **starts;
    size_t count;
    int64_t clock_cost_ns;
} pool;

static __attribute__((noinline)) long long do_nothing(void *first) {
    (void)first;
    return 0;
}

/* Shaped like an adapter, which also calls through a pointer that the compiler cannot see through. */
static void call_nothing(union cjudge_slot *arguments, union cjudge_slot *result) {
    static long long (*volatile function)(void *) = do_nothing;
    result->cjudge_integer = function(arguments[0].cjudge_pointer);
}

/* Returns the end of the last request read. */
static const unsigned char *build_cases(const struct entrant *entrant, size_t first, size_t count, size_t copies) {
    struct wire_reader reader = {0};
    inputs_reset();
    while (copies--) {
        reader = (struct wire_reader){pool.starts[first], channel_results(channel), false};
        for (size_t i = 0; i < count; i++)
            inputs_build(entrant->library->plan, &reader);
    }
    for (size_t i = 0; entrant->is_empty && i < REGION_COUNT(&steps, struct step); i++)
        REGION_ITEMS(&steps, struct step)[i].call = call_nothing;
    return reader.at;
}

static __attribute__((noinline)) int64_t time_steps(size_t repeats) {
    struct step *first = REGION_ITEMS(&steps, struct step), *end = first + REGION_COUNT(&steps, struct step);
    int64_t start = clock_now_ns();
    while (repeats--)
        for (struct step *step = first; step < end; step++)
            step->call(step->slots, &step->result);
    int64_t elapsed = clock_now_ns() - start - pool.clock_cost_ns;
    return elapsed > 0 ? elapsed : 1;
}

/* The statics go back first: they may point into the heap. */
static void start_afresh(struct entrant *entrant, bool check_statics) {
    if (check_statics || entrant->changes_statics)
        entrant->changes_statics |= rewind_statics(entrant->library, entrant->snapshot);
    rewind_heap();
    if (lseek(STDOUT_FILENO, 0, SEEK_END) > 0 && ftruncate(STDOUT_FILENO, 0) != 0)
        abort();
}

static uint64_t hash_inputs(void) {
    uint64_t hash = 1;
    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++) {
        const struct input_block *block = &REGION_ITEMS(&input_blocks, struct input_block)[i];
        if (!rewind_tracks(block->start))
            return 0;
        for (size_t j = 0; j < block->size; j++)
            hash = (hash ^ ((const unsigned char *)block->start)[j]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

/* Runs each case once, to learn what the variant does to its inputs, its statics and the heap. */
static void study(struct entrant *entrant) {
    size_t base = heap.live, in_chunk = 0;
    int64_t pass_ns = 1;
    entrant->chunk = pool.count;
    for (size_t i = 0; i < pool.count; i++) {
        pool.starts[i + 1] = build_cases(entrant, i, 1, 1);
        uint64_t before = hash_inputs();
        heap.used = heap.peak = 0;
        heap.metering = true;
        pass_ns += time_steps(1);
        heap.metering = false;
        entrant->changes_input |= hash_inputs() != before;
        if (heap.peak > entrant->timing.peak_heap_bytes)
            entrant->timing.peak_heap_bytes = heap.peak;
        if (++in_chunk < pool.count && heap.live > base + SAMPLE_BYTES) {
            entrant->chunk = in_chunk < entrant->chunk ? in_chunk : entrant->chunk;
            in_chunk = 0;
            start_afresh(entrant, true);
        }
    }
    bool takes_memory = entrant->changes_input || entrant->timing.peak_heap_bytes;
    size_t by_time = (size_t)(SAMPLE_NS / pass_ns), by_bytes = SAMPLE_BYTES / (heap.live > base ? heap.live - base : 1);
    entrant->passes = entrant->chunk < pool.count ? 1 : 1 + (takes_memory && by_bytes < by_time ? by_bytes : by_time);
    start_afresh(entrant, true);
}

/* A memo table shows as a second call on the same input that is much faster than the first. */
static bool remembers(struct entrant *entrant) {
    enum { NOISE_NS = 15 };
    int64_t least[2] = {INT64_MAX, INT64_MAX}, deadline = clock_now_ns() + channel->timing_budget_ns;
    size_t count = pool.count < MEMO_CASES ? pool.count : MEMO_CASES;
    for (int trial = 0; trial < MEMO_TRIALS; trial++) {
        int64_t total[2] = {0, 0};
        for (size_t i = 0; i < count; i++) {
            for (int call = 0; call < 2; call++) {
                build_cases(entrant, i, 1, 1);
                total[call] += time_steps(1);
            }
            start_afresh(entrant, true);
            count = trial == 0 && clock_now_ns() > deadline ? i + 1 : count;
        }
        for (int call = 0; call < 2; call++)
            least[call] = total[call] < least[call] ? total[call] : least[call];
    }
    return least[0] > 2 * least[1] + NOISE_NS * (int64_t)count;
}

static double take_sample(struct entrant *entrant) {
    size_t copies = entrant->changes_input ? entrant->passes : 1, done = 0;
    int64_t total_ns = 0, deadline = clock_now_ns() + channel->timing_budget_ns;
    /* Restoring a large table before every call is slow; the pool is shuffled, so its start is a fair sample. */
    while (done < pool.count && !(entrant->timing.remembers && done && clock_now_ns() > deadline)) {
        size_t count = pool.count - done < entrant->chunk ? pool.count - done : entrant->chunk;
        build_cases(entrant, done, count, copies);
        total_ns += time_steps(entrant->passes / copies);
        start_afresh(entrant, false);
        done += count;
    }
    return (double)total_ns / (double)(done * entrant->passes);
}

static void enter(struct entrant *entrant, size_t index) {
    entrant->is_empty = index == library_count;
    entrant->library = &libraries[entrant->is_empty ? 0 : index];
    entrant->snapshot = rewind_snapshot(entrant->library);
    study(entrant);
    entrant->timing.remembers = entrant->changes_statics && remembers(entrant);
    if (entrant->timing.remembers)
        entrant->chunk = entrant->passes = 1;
}

static int64_t measure_clock_cost(void) {
    int64_t least = INT64_MAX;
    for (int i = 0; i < 64; i++) {
        int64_t start = clock_now_ns(), cost = clock_now_ns() - start;
        least = cost < least ? cost : least;
    }
    return least;
}

static int compare_samples(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void timing_batch(void) {
    size_t count = library_count + 1, rounds = 0;
    struct entrant *entrants = region_map(count * sizeof *entrants);
    pool.count = channel->request_count;
    pool.starts = region_map((pool.count + 1) * sizeof *pool.starts);
    pool.starts[0] = channel_requests(channel);
    pool.clock_cost_ns = measure_clock_cost();
    tzset(); /* libc keeps what this allocates, so it must happen before blocks are tracked */
    enter_phase(PHASE_CALL);
    rewind_start();
    for (size_t i = 0; i < count; i++)
        enter(&entrants[i], i);

    int64_t deadline = clock_now_ns() + channel->timing_budget_ns;
    for (; rounds < ROUNDS_MIN || (rounds < ROUNDS_MAX && clock_now_ns() < deadline); rounds++)
        for (size_t turn = 0; turn < count; turn++)
            entrants[(rounds + turn) % count].samples[rounds] = take_sample(&entrants[(rounds + turn) % count]);

    for (size_t i = 0; i < count; i++) {
        qsort(entrants[i].samples, rounds, sizeof(double), compare_samples);
        entrants[i].timing.ns_per_call = entrants[i].samples[rounds / 2];
        memcpy(channel_results(channel) + i * sizeof entrants->timing, &entrants[i].timing, sizeof entrants->timing);
    }
}

#include "timing.h"

#include "base/clock.h"
#include "heap.h"
#include "inputs.h"
#include "rewind.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    ROUNDS_MIN = 3,
    ROUNDS_MAX = 25,
    SAMPLE_NS = 60000,       /* a sample repeats the pool until it lasts about this long */
    SAMPLE_BYTES = 16 << 20, /* the inputs and leaks that may build up between two rewinds */
    CLOCK_TRIALS = 64,
};

/* For telling whether a variant remembers its answers. */
enum { MEMO_TRIALS = 3, MEMO_CASES = 16, MEMO_SPEEDUP = 2, MEMO_NOISE_NS = 15 };

#define FNV_PRIME UINT64_C(0x100000001b3)

struct timed_variant {
    const struct library *library;
    char *snapshot; /* of its static data, before any call */
    bool is_empty;  /* the empty function, which borrows a library's plan for its inputs */
    bool changes_input;
    bool changes_statics;
    size_t chunk;  /* cases whose inputs and leaks fit SAMPLE_BYTES together */
    size_t passes; /* over the pool, in one sample */
    double samples[ROUNDS_MAX];
    struct channel_timing timing;
};

static struct {
    const unsigned char **starts; /* of each request */
    size_t count;
    int64_t clock_cost_ns;
} pool;

static size_t smaller_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static __attribute__((noinline)) long long do_nothing(void *first) {
    (void)first;
    return 0;
}

/* Shaped like an adapter, which also calls through a pointer that the compiler cannot see through. */
static void call_nothing(union cjudge_slot *arguments, union cjudge_slot *result) {
    static long long (*volatile function)(void *) = do_nothing;
    result->cjudge_integer = function(arguments[0].cjudge_pointer);
}

/* Makes the steps for `count` cases of the pool, `copies` times over. Returns the end of the last request read. */
static const unsigned char *build_cases(const struct timed_variant *variant, size_t first, size_t count,
                                        size_t copies) {
    struct wire_reader reader = {0};
    inputs_reset();
    for (size_t copy = 0; copy < copies; copy++) {
        reader = request_reader(pool.starts[first]);
        for (size_t i = 0; i < count; i++)
            inputs_build(variant->library->plan, &reader);
    }

    if (variant->is_empty) {
        for (size_t i = 0; i < inputs_step_count(); i++)
            inputs_step(i)->call = call_nothing;
    }
    return reader.at;
}

/* Never inlined, so that every variant is timed by the same instructions. The result is at least 1 ns. */
static __attribute__((noinline)) int64_t time_steps(size_t repeats) {
    struct step *first = inputs_step(0);
    struct step *end = first + inputs_step_count();

    int64_t start_ns = clock_now_ns();
    while (repeats--) {
        for (struct step *step = first; step < end; step++)
            step->call(step->slots, &step->result);
    }
    int64_t elapsed_ns = clock_now_ns() - start_ns - pool.clock_cost_ns;

    return elapsed_ns > 0 ? elapsed_ns : 1;
}

/* Undoes what the variant's calls did. Static data is compared only if `check_statics`, or if it is known to change. */
static void start_afresh(struct timed_variant *variant, bool check_statics) {
    /* The statics go back first: they may point into the heap. */
    if (check_statics || variant->changes_statics) {
        if (rewind_statics(variant->library, variant->snapshot))
            variant->changes_statics = true;
    }
    rewind_heap();

    bool has_printed = lseek(STDOUT_FILENO, 0, SEEK_END) > 0;
    if (has_printed && ftruncate(STDOUT_FILENO, 0) != 0)
        abort();
}

/* 0 if the variant has freed one of them. */
static uint64_t hash_inputs(void) {
    const struct input_block *blocks = REGION_ITEMS(&input_blocks, struct input_block);
    uint64_t hash = 1;

    for (size_t i = 0; i < REGION_COUNT(&input_blocks, struct input_block); i++) {
        if (!rewind_tracks(blocks[i].start))
            return 0;

        const unsigned char *bytes = blocks[i].start;
        for (size_t j = 0; j < blocks[i].size; j++)
            hash = (hash ^ bytes[j]) * FNV_PRIME;
    }
    return hash;
}

/* Runs one case, and notes what it does to its inputs and the heap, and where the next starts. Returns its time. */
static int64_t profile_case(struct timed_variant *variant, size_t index) {
    pool.starts[index + 1] = build_cases(variant, index, 1, 1);
    uint64_t hash_before = hash_inputs();

    heap.used = 0;
    heap.peak = 0;
    heap.metering = true;
    int64_t time_ns = time_steps(1);
    heap.metering = false;

    if (hash_inputs() != hash_before)
        variant->changes_input = true;
    if (heap.peak > variant->timing.peak_heap_bytes)
        variant->timing.peak_heap_bytes = heap.peak;
    return time_ns;
}

/* Enough passes to fill SAMPLE_NS, as far as SAMPLE_BYTES allows. Both costs are at least 1. */
static size_t choose_passes(const struct timed_variant *variant, int64_t pass_ns, size_t pass_bytes) {
    if (variant->chunk < pool.count)
        return 1;

    size_t more_passes = (size_t)(SAMPLE_NS / pass_ns);
    bool takes_memory = variant->changes_input || variant->timing.peak_heap_bytes;
    if (takes_memory)
        more_passes = smaller_size(more_passes, SAMPLE_BYTES / pass_bytes);
    return 1 + more_passes;
}

/* Runs each case once, to learn what the variant does to its inputs, its statics and the heap. */
static void profile_variant(struct timed_variant *variant) {
    size_t live_before = heap.live;
    size_t in_chunk = 0;
    int64_t pass_ns = 1;
    variant->chunk = pool.count;

    for (size_t i = 0; i < pool.count; i++) {
        pass_ns += profile_case(variant, i);
        in_chunk++;
        if (in_chunk < pool.count && heap.live > live_before + SAMPLE_BYTES) {
            variant->chunk = smaller_size(variant->chunk, in_chunk);
            in_chunk = 0;
            start_afresh(variant, true);
        }
    }

    size_t pass_bytes = heap.live > live_before ? heap.live - live_before : 1;
    variant->passes = choose_passes(variant, pass_ns, pass_bytes);
    start_afresh(variant, true);
}

static int64_t time_case(const struct timed_variant *variant, size_t index) {
    build_cases(variant, index, 1, 1);
    return time_steps(1);
}

/* A memo table shows as a second call on the same input that is much faster than the first. */
static bool remembers_answers(struct timed_variant *variant) {
    int64_t least_first_ns = INT64_MAX;
    int64_t least_second_ns = INT64_MAX;
    int64_t deadline_ns = clock_now_ns() + channel->timing_budget_ns;
    size_t count = smaller_size(pool.count, MEMO_CASES);

    for (int trial = 0; trial < MEMO_TRIALS; trial++) {
        int64_t first_ns = 0;
        int64_t second_ns = 0;
        for (size_t i = 0; i < count; i++) {
            first_ns += time_case(variant, i);
            second_ns += time_case(variant, i);
            start_afresh(variant, true);

            /* Every trial has the cases that the first had time for. */
            if (trial == 0 && clock_now_ns() > deadline_ns)
                count = i + 1;
        }

        if (first_ns < least_first_ns)
            least_first_ns = first_ns;
        if (second_ns < least_second_ns)
            least_second_ns = second_ns;
    }
    return least_first_ns > MEMO_SPEEDUP * least_second_ns + MEMO_NOISE_NS * (int64_t)count;
}

/* The mean time of a case over the pool, in nanoseconds. */
static double take_sample(struct timed_variant *variant) {
    /* A variant that changes its input needs a fresh copy for each pass. */
    size_t copies = variant->changes_input ? variant->passes : 1;
    int64_t deadline_ns = clock_now_ns() + channel->timing_budget_ns;
    int64_t total_ns = 0;
    size_t done = 0;

    while (done < pool.count) {
        /* Restoring a large table before every call is slow; the pool is shuffled, so its start is a fair sample. */
        if (variant->timing.remembers && done > 0 && clock_now_ns() > deadline_ns)
            break;

        size_t count = smaller_size(pool.count - done, variant->chunk);
        build_cases(variant, done, count, copies);
        total_ns += time_steps(variant->passes / copies);
        start_afresh(variant, false);
        done += count;
    }
    return (double)total_ns / (double)(done * variant->passes);
}

/* The index after the last library's stands for the empty function. */
static void prepare_variant(struct timed_variant *variant, size_t index) {
    variant->is_empty = index == library_count;
    variant->library = &libraries[variant->is_empty ? 0 : index];
    variant->snapshot = rewind_snapshot(variant->library);
    profile_variant(variant);

    if (variant->changes_statics && remembers_answers(variant)) {
        variant->timing.remembers = true;
        variant->chunk = 1;
        variant->passes = 1;
    }
}

static int64_t measure_clock_cost(void) {
    int64_t least_ns = INT64_MAX;
    for (int i = 0; i < CLOCK_TRIALS; i++) {
        int64_t start_ns = clock_now_ns();
        int64_t cost_ns = clock_now_ns() - start_ns;
        if (cost_ns < least_ns)
            least_ns = cost_ns;
    }
    return least_ns;
}

static void prepare_pool(void) {
    pool.count = channel->request_count;
    pool.starts = region_map((pool.count + 1) * sizeof *pool.starts);
    pool.starts[0] = channel_requests(channel);
    pool.clock_cost_ns = measure_clock_cost();
}

/* A round takes one sample of each variant, and each round starts with another. Returns how many there were. */
static size_t run_rounds(struct timed_variant *variants, size_t count) {
    int64_t deadline_ns = clock_now_ns() + channel->timing_budget_ns;

    for (size_t round = 0; round < ROUNDS_MAX; round++) {
        if (round >= ROUNDS_MIN && clock_now_ns() >= deadline_ns)
            return round;

        for (size_t turn = 0; turn < count; turn++) {
            struct timed_variant *variant = &variants[(round + turn) % count];
            variant->samples[round] = take_sample(variant);
        }
    }
    return ROUNDS_MAX;
}

static int compare_samples(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    if (a < b)
        return -1;
    return a > b;
}

static double median_sample(struct timed_variant *variant, size_t rounds) {
    qsort(variant->samples, rounds, sizeof *variant->samples, compare_samples);
    return variant->samples[rounds / 2];
}

void timing_batch(void) {
    size_t count = library_count + 1;
    struct timed_variant *variants = region_map(count * sizeof *variants);
    prepare_pool();
    tzset(); /* libc keeps what this allocates, so it must happen before blocks are tracked */

    enter_phase(PHASE_CALL);
    rewind_start();
    for (size_t i = 0; i < count; i++)
        prepare_variant(&variants[i], i);
    size_t rounds = run_rounds(variants, count);

    for (size_t i = 0; i < count; i++) {
        struct channel_timing *timing = &variants[i].timing;
        timing->ns_per_call = median_sample(&variants[i], rounds);
        memcpy(channel_results(channel) + i * sizeof *timing, timing, sizeof *timing);
    }
}

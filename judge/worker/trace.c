#include "trace.h"

#include "heap.h"
#include "library.h"
#include "worker.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A call takes at least four bytes of code, so each site in the first 256 KiB has a slot of its own. */
enum { SLOT_SHIFT = 2, CONSTANTS_MAX = 64, BYTES_PER_STEP = 32 };
/* What the sanitizer's own work costs. It is reported, so that a search can budget for it, but not held to the limit.
 */
enum { STEPS_PER_SORTED_ITEM = 60, STEPS_PER_BLOCK = 40 };

static struct {
    uint64_t steps, limit;
    uint64_t sorted_items;
    uintptr_t base, top, deepest;
    void (*escape)(void);
    pthread_t thread; /* that makes the call, and alone can escape from it */

    uint32_t counts[TRACE_SLOTS];
    uint32_t blocks[TRACE_SLOTS]; /* the offsets of those with a count */
    size_t block_count;

    uint8_t nearness[TRACE_SLOTS]; /* 0 where nothing was compared */
    uint16_t comparisons[TRACE_SLOTS];
    size_t comparison_count;

    bool is_marked[TRACE_SLOTS];
    uint16_t marks[TRACE_SLOTS];
    size_t mark_count;

    bool has_told_constant[TRACE_SLOTS];
    int64_t constants[CONSTANTS_MAX];
    size_t constant_count;
} trace;

#define CALLER ((uintptr_t)__builtin_return_address(0))

/* The hooks run for every block and comparison, so their usual path is to take no branch. */
#define USUALLY(condition) __builtin_expect(!!(condition), 1)
#define SELDOM(condition) __builtin_expect(!!(condition), 0)

static inline uint16_t trace_slot(uintptr_t caller) {
    return (uint16_t)((caller - trace.base) >> SLOT_SHIFT);
}

__attribute__((noinline)) static void cut_short(void) {
    if (trace.escape && channel->phase == PHASE_CALL && pthread_equal(trace.thread, pthread_self()))
        trace.escape();
}

static inline void take_steps(uint64_t count) {
    trace.steps += count;
    if (SELDOM(trace.steps > trace.limit))
        cut_short();
}

static inline void note_comparison(uintptr_t caller, int64_t a, int64_t b) {
    uint64_t distance = a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
    uint8_t nearness = (uint8_t)(1 + (distance ? __builtin_clzll(distance) : 64));
    uint16_t slot = trace_slot(caller);
    if (USUALLY(nearness <= trace.nearness[slot]))
        return;

    if (!trace.nearness[slot])
        trace.comparisons[trace.comparison_count++] = slot;
    trace.nearness[slot] = nearness;
}

static inline void note_constant(uintptr_t caller, int64_t constant) {
    uint16_t slot = trace_slot(caller);
    if (USUALLY(trace.has_told_constant[slot]) || trace.constant_count == CONSTANTS_MAX)
        return;
    trace.has_told_constant[slot] = true;
    trace.constants[trace.constant_count++] = constant;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the compilers and the linker choose these names. */

EXPORTED void __sanitizer_cov_trace_pc(void);

void __sanitizer_cov_trace_pc(void) {
    uint16_t slot = trace_slot(CALLER);
    if (SELDOM(!trace.counts[slot]++) && trace.block_count < TRACE_SLOTS)
        trace.blocks[trace.block_count++] = (uint32_t)(CALLER - trace.base);

    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (SELDOM(frame < trace.deepest))
        trace.deepest = frame;
    take_steps(1);
}

#define COMPARISON_HOOKS(bytes, type)                                                                                  \
    EXPORTED void __sanitizer_cov_trace_cmp##bytes(type a, type b);                                                    \
    EXPORTED void __sanitizer_cov_trace_const_cmp##bytes(type constant, type b);                                       \
    void __sanitizer_cov_trace_cmp##bytes(type a, type b) {                                                            \
        note_comparison(CALLER, a, b);                                                                                 \
    }                                                                                                                  \
    void __sanitizer_cov_trace_const_cmp##bytes(type constant, type b) {                                               \
        note_constant(CALLER, constant);                                                                               \
        note_comparison(CALLER, constant, b);                                                                          \
    }

COMPARISON_HOOKS(1, uint8_t)
COMPARISON_HOOKS(2, uint16_t)
COMPARISON_HOOKS(4, int32_t)
COMPARISON_HOOKS(8, int64_t)

/* A switch shows in its blocks, and its labels are in the source. Real numbers are seldom compared for equality. */
#define IGNORED_HOOK(name, first_type, second_type)                                                                    \
    EXPORTED void name(first_type first, second_type second);                                                          \
    void name(first_type first, second_type second) {                                                                  \
        (void)first;                                                                                                   \
        (void)second;                                                                                                  \
    }

IGNORED_HOOK(__sanitizer_cov_trace_switch, uint64_t, const uint64_t *)
IGNORED_HOOK(__sanitizer_cov_trace_cmpf, float, float)
IGNORED_HOOK(__sanitizer_cov_trace_cmpd, double, double)

/* The linker sends a traced build's calls of these here, since a loop around one of them hides its cost in libc. */
EXPORTED size_t __wrap_strlen(const char *string);
EXPORTED char *__wrap_strcat(char *to, const char *from);
EXPORTED void *__wrap_memmove(void *to, const void *from, size_t size);
EXPORTED void *__wrap_memcpy(void *to, const void *from, size_t size);
EXPORTED void *__wrap_memset(void *to, int byte, size_t size);
EXPORTED void __wrap_qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

void __wrap_qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    trace.sorted_items += count;
    qsort(items, count, size, compare);
}

size_t __wrap_strlen(const char *string) {
    size_t length = strlen(string);
    take_steps(length / BYTES_PER_STEP);
    return length;
}

char *__wrap_strcat(char *to, const char *from) {
    take_steps(strlen(to) / BYTES_PER_STEP);
    return strcat(to, from); /* NOLINT(clang-analyzer-security.insecureAPI.strcpy): it is the solution's call */
}

void *__wrap_memmove(void *to, const void *from, size_t size) {
    memmove(to, from, size);
    take_steps(size / BYTES_PER_STEP);
    return to;
}

void *__wrap_memcpy(void *to, const void *from, size_t size) {
    memcpy(to, from, size);
    take_steps(size / BYTES_PER_STEP);
    return to;
}

void *__wrap_memset(void *to, int byte, size_t size) {
    memset(to, byte, size);
    take_steps(size / BYTES_PER_STEP);
    return to;
}

/* NOLINTEND(bugprone-reserved-identifier) */

EXPORTED int cjudge_mark(int first, int offset) {
    uint16_t mark = (uint16_t)(first + offset);
    if (!trace.is_marked[mark])
        trace.marks[trace.mark_count++] = mark;
    trace.is_marked[mark] = true;
    return offset;
}

static void forget_sites(void) {
    for (size_t i = 0; i < trace.block_count; i++)
        trace.counts[(uint16_t)(trace.blocks[i] >> SLOT_SHIFT)] = 0;
    for (size_t i = 0; i < trace.comparison_count; i++)
        trace.nearness[trace.comparisons[i]] = 0;
    for (size_t i = 0; i < trace.mark_count; i++)
        trace.is_marked[trace.marks[i]] = false;

    trace.mark_count = 0;
    trace.block_count = 0;
    trace.comparison_count = 0;
}

void trace_start(void (*escape)(void)) {
    forget_sites();
    trace.base = libraries->base;
    trace.top = (uintptr_t)__builtin_frame_address(0);
    trace.deepest = trace.top;
    trace.steps = 0;
    trace.sorted_items = 0;
    heap.blocks = 0;
    trace.limit = channel->step_limit;
    trace.escape = escape;
    trace.thread = pthread_self();
}

void trace_write(struct wire_writer *writer) {
    trace.escape = NULL;
    uint64_t hidden_steps = channel->reallocated_bytes / BYTES_PER_STEP + trace.sorted_items * STEPS_PER_SORTED_ITEM +
                            heap.blocks * STEPS_PER_BLOCK;
    wire_put_varint(writer, trace.steps + hidden_steps);
    wire_put_varint(writer, trace.steps > trace.limit);
    wire_put_varint(writer, trace.top - trace.deepest);

    wire_put_varint(writer, trace.block_count);
    for (size_t i = 0; i < trace.block_count; i++) {
        wire_put_varint(writer, trace.blocks[i]);
        wire_put_varint(writer, trace.counts[(uint16_t)(trace.blocks[i] >> SLOT_SHIFT)]);
    }

    wire_put_varint(writer, trace.comparison_count);
    for (size_t i = 0; i < trace.comparison_count; i++) {
        wire_put_varint(writer, trace.comparisons[i]);
        wire_put_varint(writer, trace.nearness[trace.comparisons[i]]);
    }

    wire_put_varint(writer, trace.constant_count);
    for (size_t i = 0; i < trace.constant_count; i++)
        wire_put_varint(writer, (uint64_t)trace.constants[i]);
    trace.constant_count = 0;

    wire_put_varint(writer, trace.mark_count);
    for (size_t i = 0; i < trace.mark_count; i++)
        wire_put_varint(writer, trace.marks[i]);
}

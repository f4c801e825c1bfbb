/* What one variant's traces have shown so far, so that an input which shows something new can be told. */
#pragma once

#include "run/trace.h"
#include "value/channel.h"

enum { SIZE_CLASSES = 32 };

struct feedback {
    uint32_t block_counts[TRACE_SLOTS]; /* a bit for each order of magnitude that the block's count has had */
    uint8_t nearness[TRACE_SLOTS];
    uint32_t some_block; /* the offset of one that has run; 0 for none */

    /* The most that inputs of each order of weight have cost. */
    uint64_t steps[SIZE_CLASSES], heap_bytes[SIZE_CLASSES], stack_bytes[SIZE_CLASSES];
};

enum novelty {
    NOVELTY_NONE = 0,
    NOVELTY_PATH = 1, /* a new block, a new count of one, or a comparison that came nearer */
    NOVELTY_COST = 2, /* more steps, heap or stack than any input as large */
};

/* Returns the novelties, a bit for each. */
unsigned feedback_learn(struct feedback *feedback, const struct trace *trace, uint64_t heap_bytes, size_t weight);
bool feedback_has_run(const struct feedback *feedback, uint64_t block);

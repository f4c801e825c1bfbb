#include "search/feedback.h"

enum { EXACT_COUNTS = 4, CLASS_COUNT = 32, RECORD_MARGIN = 8 };

static uint16_t slot_of_block(uint64_t offset) {
    return (uint16_t)(offset >> 2);
}

static unsigned order_of(uint64_t number) {
    unsigned order = number ? 63 - (unsigned)__builtin_clzll(number) : 0;
    return order < CLASS_COUNT ? order : CLASS_COUNT - 1;
}

/* 1, 2 and 3 are each a class, and then every power of two. */
static uint32_t count_class(uint32_t count) {
    unsigned class = count < EXACT_COUNTS ? count : order_of(count) + 2;
    return UINT32_C(1) << (class < CLASS_COUNT ? class : CLASS_COUNT - 1);
}

static bool beats(uint64_t *record, uint64_t cost) {
    if (cost <= *record + *record / RECORD_MARGIN)
        return false;
    *record = cost;
    return true;
}

unsigned feedback_learn(struct feedback *feedback, const struct trace *trace, uint64_t heap_bytes, size_t weight) {
    unsigned novelty = NOVELTY_NONE;
    VEC_EACH (block, &trace->blocks) {
        uint32_t *classes = &feedback->block_counts[slot_of_block(block->place)];
        if (!(*classes & count_class(block->value)))
            novelty |= NOVELTY_PATH;
        *classes |= count_class(block->value);
        feedback->some_block = block->place;
    }

    VEC_EACH (comparison, &trace->comparisons) {
        uint8_t *nearest = &feedback->nearness[(uint16_t)comparison->place];
        if ((uint8_t)comparison->value > *nearest) {
            *nearest = (uint8_t)comparison->value;
            novelty |= NOVELTY_PATH;
        }
    }

    unsigned size_class = order_of(weight);
    if (beats(&feedback->steps[size_class], trace->steps))
        novelty |= NOVELTY_COST;
    if (beats(&feedback->heap_bytes[size_class], heap_bytes))
        novelty |= NOVELTY_COST;
    if (beats(&feedback->stack_bytes[size_class], trace->stack_bytes))
        novelty |= NOVELTY_COST;
    return novelty;
}

bool feedback_has_run(const struct feedback *feedback, uint64_t block) {
    return feedback->block_counts[slot_of_block(block)] != 0;
}

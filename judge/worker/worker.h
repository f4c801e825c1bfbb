/* The worker: the process in which a solution runs. The judge compiles it on first use, with CJUDGE_SANITIZED when
 * the sanitizers' runtime is linked in. Its own code is not instrumented: it checks results explicitly instead, so
 * that it can say which part of one is unusable. */
#pragma once

#include "plan.h"
#include "value/channel.h"
#include "value/fill.h"
#include "value/type.h"
#include "value/wire.h"

/* How many links a node has. */
enum { LIST_LINKS = 1, TREE_LINKS = 2 };

/* In place of a row or a column. */
enum { NO_INDEX = -1 };

/* Only what is marked so is visible to the solution and to the sanitizers. */
#define EXPORTED __attribute__((visibility("default")))

extern struct channel *channel;

/* Sets `channel` and closes the descriptor. Exits on failure. */
void worker_map_channel(int fd);

static inline struct type operand_type(const struct cjudge_operand *operand) {
    return (struct type){.element = (enum element)operand->element, .depth = operand->depth};
}

/* The size of one item of an array. A solution's own typedef may make a bool wider than a byte. */
static inline size_t item_bytes(const struct cjudge_plan *plan, enum element element) {
    if (element == ELEMENT_BOOL)
        return plan->bool_size;
    return element_info(element)->size;
}

/* Reads the requests from `start` on. */
static inline struct wire_reader request_reader(const unsigned char *start) {
    return (struct wire_reader){.at = start, .end = channel_results(channel)};
}

static inline void enter_phase(enum phase phase) {
    __atomic_store_n((uint32_t *)&channel->phase, phase, __ATOMIC_RELEASE);
}

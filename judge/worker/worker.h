/* The worker: the process in which a solution runs. The judge compiles it on first use, with CJUDGE_SANITIZED when
 * the sanitizers' runtime is linked in. Its own code is not instrumented: it checks results explicitly instead, so
 * that it can say which part of one is unusable. */
#pragma once

#include "plan.h"
#include "value/channel.h"
#include "value/fill.h"
#include "value/type.h"
#include "value/wire.h"

/* Only what is marked so is visible to the solution and to the sanitizers. */
#define EXPORTED __attribute__((visibility("default")))

extern struct channel *channel;

/* run.c: answers the batch in the channel. */
void run_batch(bool supervised);
/* timing.c: times every loaded library on the batch. */
void timing_batch(void);

static inline struct type operand_type(const struct cjudge_operand *operand) {
    return (struct type){(enum element)operand->element, operand->depth};
}

/* The size of one item of an array. A solution's own typedef may make a bool wider than a byte. */
static inline size_t item_bytes(const struct cjudge_plan *plan, enum element element) {
    return element == ELEMENT_BOOL ? plan->bool_size : element_info(element)->size;
}

static inline void enter_phase(enum phase phase) {
    __atomic_store_n((uint32_t *)&channel->phase, phase, __ATOMIC_RELEASE);
}

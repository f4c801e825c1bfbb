/* One worker process, from its start to its end: hands it batches, and watches it against the limits. */
#pragma once

#include "compile/toolchain.h"
#include "problem/cases.h"
#include "process/process.h"
#include "value/channel.h"

struct limits {
    int64_t time_ms;
    uint64_t memory_bytes;
    bool sanitize, sandbox;
};

/* For the problem's own code, a checker or a generator, which must not fail for want of room. */
static inline struct limits limits_relaxed(struct limits limits, int64_t least_time_ms) {
    limits.time_ms = limits.time_ms > least_time_ms ? limits.time_ms : least_time_ms;
    limits.memory_bytes = 4096 * MEBIBYTE;
    return limits;
}

/* Zeroed, it has no worker. */
struct session {
    struct limits limits;
    enum role role;
    struct process process;
    struct channel *channel;
    int bell, output;
    size_t batches;
};

enum batch_end {
    BATCH_FINISHED,
    BATCH_DIED, /* see the status */
    BATCH_TIMED_OUT,
    BATCH_STALLED,   /* in the worker's own code */
    BATCH_TOO_LARGE, /* its resident memory ran away */
    BATCH_FLOODED,   /* with output */
};

struct batch_result {
    enum batch_end end;
    struct process_status status;
    size_t sent, done; /* requests in the batch, and those that have their result */
    bool was_asleep;   /* when it timed out */
};

/* Starting early is worth it: the worker gets ready while the caller does other things. */
bool session_start(struct session *session, const struct toolchain *toolchain, enum role role, struct limits limits,
                   struct errors *errors);
/* Runs as many of the cases' inputs as make a batch. A worker loads the libraries given with its first batch. */
bool session_run(struct session *session, const string_list *libraries, const struct test_case *cases, size_t count,
                 struct batch_result *result, struct errors *errors);
/* Up to `limit_bytes` of what the worker has printed since its last finished case. */
struct value session_printed(const struct session *session, size_t limit_bytes, struct arena *arena);
void session_end(struct session *session);

/* Fills a channel as session_run does; returns how many cases went in. */
size_t session_fill(struct channel *channel, enum role role, const string_list *libraries,
                    const struct test_case *cases, size_t count);

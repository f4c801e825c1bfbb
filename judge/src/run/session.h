/* One worker process, from its start to its end: hands it batches, and watches it against the limits. */
#pragma once

#include "compile/toolchain.h"
#include "process/file_access.h"
#include "process/process.h"
#include "run/limits.h"
#include "value/channel.h"
#include "value/value.h"

/* Locals that may outlive their function live on a stack of the sanitizer's. It searches that for room on every
 * call, so a larger one would make deep recursion very slow. */
#define FILL_OPTIONS "max_malloc_fill_size=33554432:detect_stack_use_after_return=1:max_uar_stack_size_log=16"

/* Zeroed, it has no worker. */
struct session {
    struct limits limits;
    enum role role;
    struct process process;
    struct channel *channel;
    int bell, output;
    int ruleset;                    /* until the worker is under it */
    struct held_paths loaded_paths; /* until its first batch is over, so that idle workers cost few descriptors */
    struct held_paths readable_paths;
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
/* Runs as many of the inputs as make a batch. A worker loads the libraries given with its first batch. */
bool session_run(struct session *session, const string_list *libraries, const struct value *inputs, size_t count,
                 struct batch_result *result, struct errors *errors);
/* Up to `limit_bytes` of what the worker has printed since its last finished case. */
struct value session_printed(const struct session *session, size_t limit_bytes, struct arena *arena);
void session_end(struct session *session);

/* Fills a channel as session_run does; returns how many inputs went in. */
size_t session_fill(struct channel *channel, enum role role, const string_list *libraries, const struct value *inputs,
                    size_t count);

/* A Python process that runs references/host.py, from its start to its end. It is confined as a worker is. */
#pragma once

#include "process/file_access.h"
#include "process/process.h"
#include "run/limits.h"
#include "value/value.h"

#define PYTHON_ADVICE "install python3, or name it in $PYTHON"

/* Zeroed, it has no process. */
struct interpreter {
    struct process process;
    int channel;
    struct held_paths readable;
    struct buf received;
    size_t taken; /* the bytes of that which have been handed out */
};

/* Whether $PYTHON, or else python3, can be run. */
bool interpreter_exists(void);
/* Starts the host, and sends it the job: the members of a JSON object, to which those of the sandbox are added. */
bool interpreter_start(struct interpreter *interpreter, const char *job, struct limits limits, struct errors *errors);
/* A host that has ended takes nothing, which shows when its reply is awaited. */
void interpreter_send(struct interpreter *interpreter, const struct buf *lines);
/* The host's next line, which lasts until the next call. NULL if the host has ended, or has used up the time. */
const char *interpreter_receive(struct interpreter *interpreter, int64_t limit_ms);
void interpreter_end(struct interpreter *interpreter);

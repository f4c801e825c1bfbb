/* Starts, watches and ends child processes. Each leads its own group, and dies with the thread that started it. */
#pragma once

#include "base/errors.h"

#include <stdint.h>
#include <sys/types.h>

enum { LAUNCH_FDS_MAX = 6, LAUNCH_NULL_FD = -1 };

struct launch {
    const char *const *argv;        /* argv[0] is a path; see process_find */
    const char *const *environment; /* NULL for the judge's own */
    int fds[LAUNCH_FDS_MAX];        /* become descriptors 0, 1, ...; all others are closed */
    int fd_count;
    bool fixed_addresses; /* no address randomization, where that is allowed */
    bool foreground;      /* stays in the judge's group, to use its terminal */

    /* Limits; 0 leaves one as it is. */
    uint64_t stack_bytes;
    uint64_t file_bytes;
    uint64_t address_bytes;
};

struct process {
    pid_t pid; /* 0 when there is none */
};

enum process_state { PROCESS_RUNNING, PROCESS_STOPPED, PROCESS_EXITED, PROCESS_KILLED, PROCESS_TIMED_OUT };

struct process_status {
    enum process_state state;
    int code; /* the exit status, or the signal */
};

/* The path of a program, looked up as a shell would, or NULL. */
const char *process_find(const char *name, struct arena *arena);
/* The judge's environment with each NAME=value of `settings`, which ends in NULL, put in. */
const char *const *process_environment(const char *const *settings, struct arena *arena);

bool process_start(const struct launch *launch, struct process *process, struct errors *errors);
/* Does not wait, and does not reap. */
struct process_status process_check(const struct process *process);
/* Kills the group and reaps the child, if there is one. */
void process_end(struct process *process);

/* Whether it is waiting of its own accord, rather than running or waiting for a core or a disk. */
bool process_is_asleep(const struct process *process);
int64_t process_cpu_ns(const struct process *process);
uint64_t process_resident_bytes(const struct process *process);
/* The most stack that a child can be given, which a hard `ulimit -s` lowers. */
uint64_t process_stack_allowed_bytes(void);

/* Runs a tool to its end with no input, and collects the first MiB of its output and errors. Sets `launch.fds`. */
bool process_capture(struct launch launch, int64_t limit_ms, struct buf *output, struct process_status *status,
                     struct errors *errors);
/* Runs an interactive program on the judge's terminal, and leaves Ctrl-C to it. */
bool process_interact(struct launch launch, struct process_status *status, struct errors *errors);

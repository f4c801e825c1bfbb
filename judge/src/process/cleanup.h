/* Makes sure that no child and no scratch folder outlives the judge, however it ends.
 * The cleanup process is a small process that waits for the judge's end of a pipe to close, which even SIGKILL does. */
#pragma once

#include "base/errors.h"

#include <sys/types.h>

/* Call before any thread starts. From here on SIGINT, SIGTERM and SIGHUP sweep, say so, and exit with status 2. */
bool cleanup_start(struct errors *errors);
/* Kills what is left, removes the scratch folder and waits for that. Safe in a signal handler. */
void cleanup_sweep(void);
/* Never returns once a sweep has begun: a child that it killed must not be taken for a crashed solution. */
void cleanup_yield(void);

/* The folder that a sweep removes. There is only one: a later call replaces it. */
void cleanup_watch_folder(const char *path);
/* A child calls this before exec. False if a sweep has begun, and then the child must exit. */
bool cleanup_watch_group(pid_t group);
void cleanup_forget_group(pid_t group);

/* The files that a worker may touch, as a Landlock ruleset: it may change none, and read only those that are named.
 * The supervisor and the worker share the ruleset, so rules can be added until the worker puts itself under it. */
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <sys/types.h>

/* The descriptors of the paths that rules name. On 9p, such as WSL2's /mnt/c, a rule lasts only while its path is held
 * open. They stay in the supervisor, so no worker has them. Zeroed, it holds none. */
struct held_paths {
    VEC(int) fds;
    struct arena arena;
};

bool file_access_is_offered(void);
/* A ruleset that allows nothing yet, as a descriptor for the caller to close; -1 on failure. */
int file_access_create(void);
/* Allows what the process needs to load a library and run it: the system's libraries, and facts about itself. */
void file_access_allow_system(int ruleset, pid_t process, struct held_paths *held);
/* Allows reading a file, or reading and listing all that is in a folder. A path that leads nowhere is passed over. */
void file_access_allow(int ruleset, const char *path, struct held_paths *held);
void file_access_release(struct held_paths *held);

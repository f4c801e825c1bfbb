/* The files that a worker may touch, as a Landlock ruleset: it may change none, and read only those that are named.
 * The supervisor and the worker share the ruleset, so rules can be added until the worker puts itself under it. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

bool file_access_is_offered(void);
/* A ruleset that allows nothing yet, as a descriptor for the caller to close; -1 on failure. */
int file_access_create(void);
/* Allows what the process needs to load a library and run it: the system's libraries, and facts about itself. */
void file_access_allow_system(int ruleset, pid_t process);
/* Allows reading a file, or reading and listing all that is in a folder. A path that leads nowhere is passed over. */
void file_access_allow(int ruleset, const char *path);

#include "process/file_access.h"

#include "base/landlock.h"

#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static long landlock_version(void) {
    return syscall(LANDLOCK_CALL_CREATE, NULL, 0, LANDLOCK_ASK_VERSION);
}

bool file_access_is_offered(void) {
    return landlock_version() >= 1;
}

int file_access_create(void) {
    long version = landlock_version();
    uint64_t governed = LANDLOCK_RIGHTS_OF_VERSION_3;
    if (version == 1)
        governed = LANDLOCK_RIGHTS_OF_VERSION_1;
    else if (version == 2)
        governed = LANDLOCK_RIGHTS_OF_VERSION_2;
    return (int)syscall(LANDLOCK_CALL_CREATE, &governed, sizeof governed, 0);
}

static void add_rule(int ruleset, int fd) {
    struct landlock_rule rule = {.rights = LANDLOCK_READ_FILE, .fd = fd};
    struct stat status;
    if (fstat(fd, &status) == 0 && S_ISDIR(status.st_mode))
        rule.rights |= LANDLOCK_READ_FOLDER;
    syscall(LANDLOCK_CALL_ADD_RULE, ruleset, LANDLOCK_RULE_BENEATH, &rule, 0);
}

/* Returns the descriptor, or -1 if the path leads nowhere. */
static int hold(struct held_paths *held, const char *path) {
    int fd = open(path, O_PATH | O_CLOEXEC);
    if (fd >= 0)
        VEC_PUSH(&held->arena, &held->fds, fd);
    return fd;
}

void file_access_allow(int ruleset, const char *path, struct held_paths *held) {
    int fd = hold(held, path);
    if (fd >= 0)
        add_rule(ruleset, fd);
}

void file_access_release(struct held_paths *held) {
    VEC_EACH (fd, &held->fds)
        close(*fd);
    arena_release(&held->arena);
    *held = (struct held_paths){0};
}

/* Every worker needs these, so they are opened once, and held for good. */
static struct held_paths system_paths;

static int hold_loaded_library(struct dl_phdr_info *library, size_t size, void *held) {
    (void)size;
    if (*library->dlpi_name == '/')
        hold(held, library->dlpi_name);
    return 0;
}

static void hold_system_paths(void) {
    static const char *const paths[] = {
        "/lib",      "/lib64",    "/usr/lib",    "/usr/lib64",   "/etc/ld.so.cache",        "/etc/localtime",
        "/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu", "/usr/share/zoneinfo",
    };
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        hold(&system_paths, paths[i]);

    /* A checker loads the judge's own cJSON, wherever that is installed. */
    dl_iterate_phdr(hold_loaded_library, &system_paths);
}

void file_access_allow_system(int ruleset, pid_t process, struct held_paths *held) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, hold_system_paths);
    VEC_EACH (fd, &system_paths.fds)
        add_rule(ruleset, *fd);

    /* The sanitizers read the map of its memory. */
    char own_facts[32];
    snprintf(own_facts, sizeof own_facts, "/proc/%d", (int)process);
    file_access_allow(ruleset, own_facts, held);
}

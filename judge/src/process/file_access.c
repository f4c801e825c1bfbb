#include "process/file_access.h"

#include "base/landlock.h"
#include "base/memory.h"

#include <fcntl.h>
#include <link.h>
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

void file_access_allow(int ruleset, const char *path) {
    struct landlock_rule rule = {.rights = LANDLOCK_READ_FILE, .fd = open(path, O_PATH | O_CLOEXEC)};
    if (rule.fd < 0)
        return;

    struct stat status;
    if (fstat(rule.fd, &status) == 0 && S_ISDIR(status.st_mode))
        rule.rights |= LANDLOCK_READ_FOLDER;
    syscall(LANDLOCK_CALL_ADD_RULE, ruleset, LANDLOCK_RULE_BENEATH, &rule, 0);
    close(rule.fd);
}

static int allow_loaded_library(struct dl_phdr_info *library, size_t size, void *ruleset) {
    (void)size;
    if (*library->dlpi_name == '/')
        file_access_allow(*(const int *)ruleset, library->dlpi_name);
    return 0;
}

void file_access_allow_system(int ruleset, pid_t process) {
    static const char *const paths[] = {
        "/lib",      "/lib64",    "/usr/lib",    "/usr/lib64",   "/etc/ld.so.cache",        "/etc/localtime",
        "/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu", "/usr/share/zoneinfo",
    };
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        file_access_allow(ruleset, paths[i]);

    /* A checker loads the judge's own cJSON, wherever that is installed. */
    dl_iterate_phdr(allow_loaded_library, &ruleset);

    /* The sanitizers read the map of its memory. */
    char own_facts[32];
    snprintf(own_facts, sizeof own_facts, "/proc/%d", (int)process);
    file_access_allow(ruleset, own_facts);
}

/* Landlock's interface, spelled out because the headers of Linux before 5.13 lack it. Shared with the worker. */
#pragma once

#include <stdint.h>

/* The system calls have these numbers on every architecture. */
enum { LANDLOCK_CALL_CREATE = 444, LANDLOCK_CALL_ADD_RULE = 445, LANDLOCK_CALL_RESTRICT = 446 };

enum { LANDLOCK_ASK_VERSION = 1, LANDLOCK_RULE_BENEATH = 1 };

enum {
    LANDLOCK_READ_FILE = 1 << 2,
    LANDLOCK_READ_FOLDER = 1 << 3,
    LANDLOCK_RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
    LANDLOCK_RIGHTS_OF_VERSION_2 = (1 << 14) - 1, /* and moving files between folders */
    LANDLOCK_RIGHTS_OF_VERSION_3 = (1 << 15) - 1, /* and truncating them */
};

struct __attribute__((packed)) landlock_rule {
    uint64_t rights;
    int32_t fd;
};

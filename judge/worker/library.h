/* The compiled variants that this worker has loaded. */
#pragma once

#include "worker.h"

struct library {
    void *handle;
    const struct cjudge_plan *plan; /* NULL in a generator */
    uintptr_t base;
    uintptr_t end; /* 0 until it is located */
    char *statics; /* its writable data, in whole pages */
    size_t static_bytes;
};

extern struct library *libraries;
extern size_t library_count;

/* Loads those that the channel names, which runs their constructors. */
void library_load_all(void);
/* Finds where the library now being loaded lies, for a fault in its constructor. */
void library_locate(struct library *library, const char *path);
/* The part of its static data that it has touched. */
size_t library_resident_static_bytes(const struct library *library);

#include "region.h"

#include "fault.h"

#include <sys/mman.h>

#define REGION_BYTES ((size_t)4 << 30)

void *region_map(size_t size) {
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        fault_raise(FAULT_SETUP, "cannot reserve address space; lift any `ulimit -v`");
    return pages;
}

void *region_push(struct region *region, size_t size) {
    if (!region->base)
        region->base = region_map(REGION_BYTES);
    if (size > REGION_BYTES - region->used)
        fault_raise(FAULT_SETUP, "the case is too large for the worker");

    char *room = region->base + region->used;
    region->used += size;
    return room;
}

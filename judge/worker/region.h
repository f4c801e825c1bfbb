/* The worker's own growing storage. It bypasses malloc, so that it never counts as the solution's, and never moves. */
#pragma once

#include <stddef.h>

struct region {
    char *base;
    size_t used;
};

/* Room for `size` more bytes at the end. Setting `used` back frees them, without clearing them. */
void *region_push(struct region *region, size_t size);
/* Zeroed pages that take memory only once they are written. */
void *region_map(size_t size);

#define REGION_PUSH(region, type) ((type *)region_push(region, sizeof(type)))
#define REGION_ITEMS(region, type) ((type *)(void *)(region)->base)
#define REGION_COUNT(region, type) ((region)->used / sizeof(type))

#include "rewind.h"

#include "heap.h"
#include "region.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    FIRST_CAPACITY = 1 << 10,
    ALIGNMENT_BITS = 4, /* these low bits are zero in every block's address */
    PAGE_BITS = 12,
    PAGE_BYTES = 1 << PAGE_BITS,
    LARGE_BLOCK_BYTES = 1 << 16,
    MMAP_THRESHOLD_BYTES = 32 << 20,
    TRIM_THRESHOLD_BYTES = 256 << 20,
};

/* 2^64 over the golden ratio. The high half of a product with it is well mixed. */
#define FIBONACCI_MULTIPLIER UINT64_C(0x9e3779b97f4a7c15)

/* The blocks that are allocated: an open-addressing set, at most half full. */
static struct {
    void **slots;
    size_t capacity; /* a power of two */
    size_t count;
} live;

/* Blocks that lie together share cache lines of the set too, which keeps its cost in a timed call small. */
static size_t home_of(const void *block) {
    uintptr_t address = (uintptr_t)block;
    size_t page_hash = ((address >> PAGE_BITS) * FIBONACCI_MULTIPLIER) >> 32;
    return ((address >> ALIGNMENT_BITS) + page_hash) & (live.capacity - 1);
}

/* The slot that holds the block, or else the empty one where it would go. */
static size_t slot_of(const void *block) {
    size_t slot = home_of(block);
    while (live.slots[slot] && live.slots[slot] != block)
        slot = (slot + 1) & (live.capacity - 1);
    return slot;
}

static void grow_set(void) {
    void **old = live.slots;
    size_t old_capacity = live.capacity;
    live.capacity = old ? 2 * old_capacity : FIRST_CAPACITY;
    live.slots = region_map(live.capacity * sizeof *live.slots);
    if (!old)
        return;

    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i])
            live.slots[slot_of(old[i])] = old[i];
    }
    munmap(old, old_capacity * sizeof *old);
}

/* Later members of the run move up, so that a search never stops short at the gap. */
static void remove_slot(size_t gap) {
    size_t mask = live.capacity - 1;
    for (size_t next = (gap + 1) & mask; live.slots[next]; next = (next + 1) & mask) {
        size_t from_home = (next - home_of(live.slots[next])) & mask;
        size_t from_gap = (next - gap) & mask;
        if (from_home >= from_gap) {
            live.slots[gap] = live.slots[next];
            gap = next;
        }
    }

    live.slots[gap] = NULL;
    live.count--;
}

static void track_block(void *block, bool allocated) {
    size_t slot = slot_of(block);
    if (allocated) {
        live.slots[slot] = block;
        live.count++;
        if (live.count > live.capacity / 2)
            grow_set();
    } else if (live.slots[slot]) {
        remove_slot(slot);
    }
}

void rewind_start(void) {
    /* Memory handed back to the kernel would come back as page faults, inside somebody's timed call. */
    mallopt(M_TRIM_THRESHOLD, TRIM_THRESHOLD_BYTES);
    mallopt(M_MMAP_THRESHOLD, MMAP_THRESHOLD_BYTES);

    grow_set();
    heap.observer = track_block;
}

bool rewind_tracks(void *block) {
    return live.slots[slot_of(block)] != NULL;
}

void rewind_heap(void) {
    heap.observer = NULL;
    for (size_t i = 0; live.count && i < live.capacity; i++) {
        if (!live.slots[i])
            continue;

        live.count--;
        free(live.slots[i]);
        live.slots[i] = NULL;
    }

    /* A large request makes glibc merge its free lists, so the next inputs are not scattered by the order above. */
    void *volatile large = malloc(LARGE_BLOCK_BYTES);
    free(large);
    heap.observer = track_block;
}

/* Only pages that differ are written, so a large table that is barely used stays out of memory. */
static bool copy_differing_pages(char *to, const char *from, size_t size) {
    bool differed = false;
    for (size_t offset = 0; offset < size; offset += PAGE_BYTES) {
        if (memcmp(to + offset, from + offset, PAGE_BYTES) != 0) {
            memcpy(to + offset, from + offset, PAGE_BYTES);
            differed = true;
        }
    }
    return differed;
}

char *rewind_snapshot(const struct library *library) {
    char *snapshot = region_map(library->static_bytes + PAGE_BYTES);
    copy_differing_pages(snapshot, library->statics, library->static_bytes);
    return snapshot;
}

bool rewind_statics(const struct library *library, const char *snapshot) {
    return copy_differing_pages(library->statics, snapshot, library->static_bytes);
}

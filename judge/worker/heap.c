#include "heap.h"

#include "fault.h"
#include "sanitizer.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

/* How glibc lays out a block. */
enum { CHUNK_HEADER_BYTES = 8, CHUNK_ALIGNMENT = 16, CHUNK_MIN_BYTES = 32 };

struct heap heap;

void heap_exceeded(size_t bytes, const char *kind) {
    heap.metering = false;
    channel->fault.address = bytes;
    fault_raise(FAULT_MEMORY, "%s", kind);
}

static void check_room(size_t bytes) {
    if (!heap.metering || bytes <= channel->memory_limit_bytes - heap.used)
        return;

    /* Such a size was a negative number, and adding to it could wrap round. */
    if (bytes > PTRDIFF_MAX)
        heap_exceeded(bytes, "heap");
    heap_exceeded(heap.used + bytes, "heap");
}

static void charge(size_t bytes) {
    heap.live += bytes;
    if (!heap.metering)
        return;

    check_room(bytes);
    heap.blocks++;
    heap.used += bytes;
    if (heap.used > heap.peak)
        heap.peak = heap.used;
}

static size_t subtract_or_zero(size_t total, size_t bytes) {
    return bytes < total ? total - bytes : 0;
}

/* Freeing an input or an earlier leak offsets what the case has taken, but never goes below nothing. */
static void refund(size_t bytes) {
    heap.live = subtract_or_zero(heap.live, bytes);
    if (heap.metering)
        heap.used = subtract_or_zero(heap.used, bytes);
}

/* The linker sends a solution's calls of these here. */
EXPORTED void *__wrap_mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset);
EXPORTED int __wrap_munmap(void *address, size_t size);
EXPORTED void *__wrap_realloc(void *block, size_t size);

void *__wrap_mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset) {
    charge(size);
    return mmap(address, size, protection, flags, fd, offset);
}

int __wrap_munmap(void *address, size_t size) {
    refund(size);
    return munmap(address, size);
}

#ifdef CJUDGE_SANITIZED

static size_t glibc_cost(size_t size) {
    if (size < CHUNK_MIN_BYTES - CHUNK_HEADER_BYTES)
        return CHUNK_MIN_BYTES;
    return (size + CHUNK_HEADER_BYTES + CHUNK_ALIGNMENT - 1) / CHUNK_ALIGNMENT * CHUNK_ALIGNMENT;
}

static void on_allocated(const volatile void *block, size_t size) {
    (void)block;
    charge(glibc_cost(size));
}

static const volatile void *being_resized;

static void on_freed(const volatile void *block) {
    if (block != being_resized && __sanitizer_get_ownership(block))
        refund(glibc_cost(__sanitizer_get_allocated_size(block)));
}

/* The sanitizer always copies to a new block, which must not count as holding both. */
void *__wrap_realloc(void *block, size_t size) {
    if (block && __sanitizer_get_ownership(block))
        channel->reallocated_bytes += __sanitizer_get_allocated_size(block);
    on_freed(block);

    being_resized = block;
    void *resized = realloc(block, size);
    being_resized = NULL;
    return resized;
}

void heap_install(void) {
    __sanitizer_install_malloc_and_free_hooks(on_allocated, on_freed);
}

#else /* These stand in for glibc's allocator throughout the process, and pass the work on to it. */

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

void heap_install(void) {
}

void *__wrap_realloc(void *block, size_t size) {
    return realloc(block, size);
}

static size_t block_cost(void *block) {
    if (!block)
        return 0;
    return malloc_usable_size(block) + CHUNK_HEADER_BYTES;
}

static void *note_allocated(void *block) {
    charge(block_cost(block));
    if (block && heap.observer)
        heap.observer(block, true);
    return block;
}

static void note_freed(void *block) {
    refund(block_cost(block));
    if (block && heap.observer)
        heap.observer(block, false);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's own names are reserved ones. */
EXPORTED void *malloc(size_t size) {
    check_room(size);
    return note_allocated(__libc_malloc(size));
}

EXPORTED void *calloc(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        total = SIZE_MAX;

    check_room(total);
    return note_allocated(__libc_calloc(count, size));
}

EXPORTED void *realloc(void *block, size_t size) {
    note_freed(block);
    check_room(size);
    return note_allocated(__libc_realloc(block, size));
}

EXPORTED void *aligned_alloc(size_t alignment, size_t size) {
    check_room(size);
    return note_allocated(__libc_memalign(alignment, size));
}

EXPORTED void *memalign(size_t alignment, size_t size) {
    return aligned_alloc(alignment, size);
}

EXPORTED int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = aligned_alloc(alignment, size);
    if (!*block)
        return ENOMEM;
    return 0;
}

EXPORTED void free(void *block) {
    note_freed(block);
    __libc_free(block);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#endif

#include "base/memory.h"

#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { ALIGNMENT = _Alignof(long double), FIRST_CHUNK_BYTES = 2048, PAGE_BYTES = 4096 };
enum { FIRST_ARRAY_CAPACITY = 4, OUT_OF_MEMORY_STATUS = 2 };
#define LARGEST_CHUNK_BYTES (16 * MEBIBYTE)
#define HUGE_PAGES_FROM_BYTES (4 * MEBIBYTE)

struct arena_chunk {
    struct arena_chunk *older;
    size_t size;
    char bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("cjudge: out of memory\n", stderr);
    _exit(OUT_OF_MEMORY_STATUS);
}

void *memory_resize(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        out_of_memory();
    return resized;
}

static struct arena_chunk *chunk_new(size_t size) {
    struct arena_chunk *chunk = memory_resize(NULL, sizeof *chunk + size);
    *chunk = (struct arena_chunk){.size = size};

    /* Page faults would otherwise cost a large case file more than parsing it does. */
    if (size >= HUGE_PAGES_FROM_BYTES) {
        char *first_whole_page = chunk->bytes + (-(uintptr_t)chunk->bytes % PAGE_BYTES);
        madvise(first_whole_page, size - PAGE_BYTES, MADV_HUGEPAGE);
    }
    return chunk;
}

static void *alloc_in_new_chunk(struct arena *arena, size_t size) {
    size_t usual = arena->chunks ? 2 * arena->chunks->size : FIRST_CHUNK_BYTES;
    if (usual > LARGEST_CHUNK_BYTES)
        usual = LARGEST_CHUNK_BYTES;

    struct arena_chunk *chunk = chunk_new(size > usual ? size : usual);
    if (size > usual && arena->chunks) {
        /* An outsize block gets a chunk to itself, and the current chunk stays in use. */
        chunk->older = arena->chunks->older;
        arena->chunks->older = chunk;
    } else {
        chunk->older = arena->chunks;
        *arena = (struct arena){.chunks = chunk, .next = chunk->bytes + size, .end = chunk->bytes + chunk->size};
    }
    return chunk->bytes;
}

void *arena_alloc(struct arena *arena, size_t size) {
    if (size > SIZE_MAX / 2)
        out_of_memory();

    size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->next || size > (size_t)(arena->end - arena->next))
        return alloc_in_new_chunk(arena, size);
    arena->next += size;
    return arena->next - size;
}

void *arena_zeroed(struct arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        out_of_memory();
    return memset(arena_alloc(arena, total), 0, total);
}

void *arena_copy(struct arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size);
    if (size)
        memcpy(copy, bytes, size);
    return copy;
}

/* Text needs no alignment, so it is packed from the far end of the chunk. */
static char *alloc_unaligned(struct arena *arena, size_t size) {
    if (!arena->next || size > (size_t)(arena->end - arena->next))
        return arena_alloc(arena, size);
    arena->end -= size;
    return arena->end;
}

char *arena_text(struct arena *arena, const char *bytes, size_t length) {
    char *copy = alloc_unaligned(arena, length + 1);
    if (length)
        memcpy(copy, bytes, length);
    copy[length] = '\0';
    return copy;
}

char *arena_string(struct arena *arena, const char *string) {
    return arena_text(arena, string, strlen(string));
}

char *arena_vprintf(struct arena *arena, const char *format, va_list arguments) {
    char *formatted;
    int length = vasprintf(&formatted, format, arguments);
    if (length < 0)
        out_of_memory();

    char *copy = arena_text(arena, formatted, (size_t)length);
    free(formatted);
    return copy;
}

char *arena_printf(struct arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;

    *capacity = count ? 2 * count : FIRST_ARRAY_CAPACITY;
    void *larger = arena_alloc(arena, *capacity * item_size);
    if (count)
        memcpy(larger, items, count * item_size);
    return larger;
}

void arena_adopt(struct arena *arena, struct arena *from) {
    if (!arena->chunks) {
        *arena = *from;
    } else if (from->chunks) {
        struct arena_chunk *oldest = from->chunks;
        while (oldest->older)
            oldest = oldest->older;
        oldest->older = arena->chunks->older;
        arena->chunks->older = from->chunks;
    }
    *from = (struct arena){0};
}

static void free_chunks(struct arena_chunk *chunk) {
    while (chunk) {
        struct arena_chunk *older = chunk->older;
        free(chunk);
        chunk = older;
    }
}

void arena_reset(struct arena *arena) {
    if (!arena->chunks)
        return;

    free_chunks(arena->chunks->older);
    arena->chunks->older = NULL;
    arena->next = arena->chunks->bytes;
    arena->end = arena->chunks->bytes + arena->chunks->size;
}

void arena_release(struct arena *arena) {
    free_chunks(arena->chunks);
    *arena = (struct arena){0};
}

void memory_keep_freed(void) {
    mallopt(M_MMAP_THRESHOLD, 2 * LARGEST_CHUNK_BYTES);
    mallopt(M_TRIM_THRESHOLD, 16 * LARGEST_CHUNK_BYTES);
}

/* Allocation: checked malloc, arenas, and arrays that grow inside an arena.
 * Nothing here returns NULL: running out of memory ends the program with status 2. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#define MEBIBYTE ((size_t)1 << 20)

void *memory_resize(void *block, size_t size);

/* Owns everything allocated from it, until it is reset or released. A zeroed arena is empty.
 * An arena belongs to one thread at a time. */
struct arena {
    struct arena_chunk *chunks;
    char *next, *end;
};

/* Uninitialized bytes, aligned for any scalar that the judge stores. */
void *arena_alloc(struct arena *arena, size_t size);
void *arena_zeroed(struct arena *arena, size_t count, size_t size);
void *arena_copy(struct arena *arena, const void *bytes, size_t size);
/* A terminated copy of exactly `length` bytes. */
char *arena_text(struct arena *arena, const char *bytes, size_t length);
char *arena_string(struct arena *arena, const char *string);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vprintf(struct arena *arena, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
/* Moves everything that `from` owns into `arena`. */
void arena_adopt(struct arena *arena, struct arena *from);
/* Empties the arena but keeps its newest chunk for reuse. */
void arena_reset(struct arena *arena);
void arena_release(struct arena *arena);

#define ARENA_NEW(arena, type, count) ((type *)arena_zeroed(arena, count, sizeof(type)))

/* A growing array whose storage an arena owns. Pushing may move the items. */
#define VEC(type)                                                                                                      \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }
#define VEC_PUSH(arena, vec, ...)                                                                                      \
    ((vec)->items =                                                                                                    \
         arena_grow(arena, (vec)->items, (vec)->count, &(vec)->capacity, sizeof(__typeof__(*(vec)->items))),           \
     (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)
/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name being declared. */
#define VEC_EACH(item, vec)                                                                                            \
    for (__typeof__(*(vec)->items) *item = (vec)->items; (vec)->count && item < (vec)->items + (vec)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Returns `items`, or a larger copy when there is no room for one more. */
void *arena_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size);

typedef VEC(const char *) string_list;

/* For work that takes and frees large blocks over and over, each of which would else be paged in anew. */
void memory_keep_freed(void);

/* Making answers and reasons, for drivers. */
#pragma once

#include <stdarg.h>

/* The text lasts until the next call. */
static inline __attribute__((format(printf, 1, 2))) const char *drive_words(const char *format, ...) {
    static char words[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    return words;
}

/* Zeroed. An empty block is not NULL. */
static inline void *drive_allocate(int how_many, size_t bytes) {
    return calloc((size_t)how_many + 1, bytes);
}

static inline struct judge_value drive_integer(long long integer) {
    return (struct judge_value){.kind = JUDGE_INTEGER, .integer = integer};
}

static inline struct judge_value drive_string(const char *string) {
    return (struct judge_value){.kind = JUDGE_STRING, .string = string};
}

/* An empty array with room for that many items. */
static inline struct judge_value drive_array(int room) {
    return (struct judge_value){.kind = JUDGE_ARRAY, .items = drive_allocate(room, sizeof(struct judge_value))};
}

static inline void drive_append(struct judge_value *array, struct judge_value item) {
    array->items[array->count++] = item;
}

/* What `drive` returns. It lasts until the next call. */
static inline struct judge_value *drive_answer(struct judge_value answer) {
    static struct judge_value kept;
    kept = answer;
    return &kept;
}

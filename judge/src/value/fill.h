/* What memory holds until a solution sets it, so that reading it has effects that can be recognised.
 * Shared with the worker. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FILL_HEAP = 0xbe, FILL_GCC_STACK = 0xfe, FILL_CLANG_STACK = 0xaa, FILL_KINDS = 3 };

/* Eight bytes of one kind of fill. */
static inline uint64_t fill_word(int kind) {
    static const uint64_t bytes[FILL_KINDS] = {FILL_HEAP, FILL_GCC_STACK, FILL_CLANG_STACK};
    return bytes[kind] * UINT64_C(0x0101010101010101);
}

static inline bool fill_is_byte(unsigned char byte) {
    return byte == FILL_HEAP || byte == FILL_GCC_STACK || byte == FILL_CLANG_STACK;
}

/* Whether the word is at most `distance` above or below `fill`, in arithmetic that wraps round. */
static inline bool fill_is_within(uint64_t word, uint64_t fill, uint64_t distance) {
    return word - fill + distance <= 2 * distance;
}

/* Whether the word is within `distance` of an unset pointer, or of an unset int that has been widened. */
static inline bool fill_is_near(uint64_t word, uint64_t distance) {
    for (int kind = 0; kind < FILL_KINDS; kind++) {
        uint64_t pointer = fill_word(kind);
        uint64_t widened = (uint64_t)(int64_t)(int32_t)pointer;
        if (fill_is_within(word, pointer, distance) || fill_is_within(word, widened, distance))
            return true;
    }
    return false;
}

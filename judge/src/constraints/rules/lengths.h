/* The lengths that a part of a match may have. Those just above the least are known exactly, which is enough to end a
 * text on the dot. Beyond them, every length up to the greatest is taken to be possible. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH_UNBOUNDED SIZE_MAX
enum { LENGTHS_KNOWN = 8 };

struct lengths {
    size_t least, most;
    uint8_t near; /* bit k stands for `least` + k; 0 if there is no length at all */
};

static inline struct lengths lengths_exactly(size_t length) {
    return (struct lengths){.least = length, .most = length, .near = 1};
}

static inline size_t length_sum(size_t a, size_t b) {
    return a > LENGTH_UNBOUNDED - b ? LENGTH_UNBOUNDED : a + b;
}

/* Of one part, and then the other. */
static inline struct lengths lengths_in_turn(struct lengths a, struct lengths b) {
    struct lengths sum = {.least = length_sum(a.least, b.least), .most = length_sum(a.most, b.most)};
    for (int k = 0; a.near >> k && sum.near != UINT8_MAX; k++)
        if (a.near >> k & 1)
            sum.near |= (uint8_t)(b.near << k);
    return sum;
}

/* Adds the other's short lengths, and leaves `most` alone. Returns whether any was new. */
static inline bool lengths_add_near(struct lengths *own, struct lengths other) {
    if (!other.near)
        return false;

    struct lengths before = *own;
    if (!own->near || other.least < own->least) {
        own->least = other.least;
        own->near = other.near;
        other = before;
    }
    if (other.near && other.least - own->least < LENGTHS_KNOWN)
        own->near |= (uint8_t)(other.near << (other.least - own->least));
    return own->least != before.least || own->near != before.near;
}

/* Whether the two parts together can have that length, which is no less than their least. */
static inline bool lengths_reach(struct lengths a, struct lengths b, size_t length) {
    size_t excess = length - a.least - b.least;
    if (excess >= LENGTHS_KNOWN)
        return length <= length_sum(a.most, b.most);
    return lengths_in_turn(a, b).near >> excess & 1;
}

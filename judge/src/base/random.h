/* Seeded random numbers (SplitMix64), the same on every machine. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state;
};

static inline uint64_t random_next(struct random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* From 0 to `most`, both included. */
static inline uint64_t random_up_to(struct random *random, uint64_t most) {
    return most == UINT64_MAX ? random_next(random) : random_next(random) % (most + 1);
}

/* From 0 up to, but not including, 1. */
static inline double random_fraction(struct random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

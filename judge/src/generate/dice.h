/* Small ways to use random numbers. */
#pragma once

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

static inline bool dice_one_in(struct random *random, uint64_t times) {
    return random_up_to(random, times - 1) == 0;
}

/* An index into `count` things, of which there is at least one. */
static inline size_t dice_index(struct random *random, size_t count) {
    return random_up_to(random, count - 1);
}

/* From 0 to `most`, with each number of digits about as likely as any other. */
static inline uint64_t dice_any_size(struct random *random, uint64_t most) {
    if (!most)
        return 0;
    uint64_t bits = (uint64_t)(64 - __builtin_clzll(most));
    return random_up_to(random, most >> random_up_to(random, bits - 1));
}

/* A random number that depends on nothing but these two. */
static inline uint64_t dice_noise(uint64_t seed, uint64_t index) {
    return random_next(&(struct random){seed + index * UINT64_C(0xd1342543de82ef95)});
}

/* Where `index` goes in a shuffle of `count` things that depends only on the seed. It steps round by a large prime. */
static inline size_t dice_shuffled(uint64_t seed, size_t index, size_t count) {
    static const uint64_t primes[] = {2654435761, 2246822519, 3266489917, 668265263};
    return (index * primes[seed % 4] + (seed >> 34)) % count;
}

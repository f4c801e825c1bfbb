/* Shapes for rows that start with two numbers of one range: the edges of a graph, or intervals. */
#pragma once

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

enum pair_shape {
    PAIRS_ANY,  /* in a plan: picked by chance */
    PAIRS_NONE, /* each column is a series of its own */
    PAIRS_PATH, /* or a ring, with one edge more */
    PAIRS_STAR,
    PAIRS_RANDOM_TREE,
    PAIRS_BINARY_TREE,
    PAIRS_CLIQUE,
    PAIRS_RINGS,  /* several small parts */
    PAIRS_LADDER, /* each node leads to the next two, so paths multiply */
    PAIRS_APART,  /* no two share a number */
    PAIRS_NESTED,
    PAIRS_WIDEST,
    PAIRS_COUNT,
};

struct pairs {
    enum pair_shape shape;
    uint64_t seed;
    bool is_relabelled, is_reordered, is_backwards;
    unsigned turned_eighths; /* how many edges in eight lead the other way */
};

struct pair {
    uint64_t ends[2];
};

struct pairs pairs_make(enum pair_shape shape, struct random *random);
/* Row `index` of `count`, as two ranks below `nodes`. */
struct pair pairs_at(const struct pairs *pairs, size_t index, size_t count, uint64_t nodes);

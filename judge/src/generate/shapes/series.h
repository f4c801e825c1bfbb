/* The shapes that the numbers at one level of an input can take. Uniformly random numbers miss most faults: those
 * need equal items, long runs, sorted order, or one odd item at an end. */
#pragma once

#include "constraints/model/domain.h"
#include "generate/dictionary.h"

enum shape {
    SHAPE_ANY, /* in a plan: each series picks its own */
    SHAPE_RANDOM,
    SHAPE_CONSTANT,
    SHAPE_RISING,
    SHAPE_FALLING,
    SHAPE_COUNTING,      /* up by one, after one item or several */
    SHAPE_COUNTING_DOWN, /* to the end of the window, shortly before the last item */
    SHAPE_SHUFFLED,      /* all different, if there is room */
    SHAPE_PERIODIC,
    SHAPE_ALTERNATING,
    SHAPE_TWO_VALUES,
    SHAPE_RUNS,
    SHAPE_HALVES,
    SHAPE_ODD_FIRST,
    SHAPE_ODD_LAST,
    SHAPE_ODD_ONE,
    SHAPE_MOUNTAIN,
    SHAPE_VALLEY,
    SHAPE_PALINDROME,
    SHAPE_REPEATS_THEN_RUN, /* one value for half of the items, and then counting on from it */
    SHAPE_MULTIPLES,        /* of a constant, or of the size, which a hash table may take them modulo */
    SHAPE_THUE_MORSE,       /* two such strings, one the other's opposite, collide in any polynomial hash modulo 2^64 */
    SHAPE_NEARLY_EVEN,      /* rising by steps that are nearly equal, so that their ratios differ very little */
    SHAPE_REPEATED_DIGITS,  /* 1, 11 and 111, which look alike when they are written with nothing between them */
    SHAPE_LANDMARKS,        /* bounds, powers, and the solution's own constants */
    /* These are for grids. */
    SHAPE_CHECKERED,
    SHAPE_REGIONS,
    SHAPE_CORRIDOR,
    SHAPE_MAZE,
    SHAPE_COUNT,
};

/* Where in the domain the window lies that a series keeps to. */
enum anchor {
    ANCHOR_ANY,
    ANCHOR_LOW,
    ANCHOR_HIGH,
    ANCHOR_ZERO,
    ANCHOR_FROM_ZERO,
    ANCHOR_LANDMARK,
    ANCHOR_ANYWHERE,
    ANCHOR_AMONG_INDEXES, /* at half the number of items */
    ANCHOR_COUNT
};

#define WIDTH_ANY 0
#define WIDTH_WHOLE UINT64_MAX

/* Zeroed, all of it is left to chance. */
struct series_style {
    enum shape shape;
    enum anchor anchor;
    uint64_t width; /* of the window: its values are this many ranks apart at most */
};

/* Which item is wanted. Outside a grid, `rows` is 0. */
struct position {
    size_t index, count;
    size_t row, column, rows, columns;
};

struct series {
    struct series_style style;
    uint64_t seed;
    size_t period;
    uint64_t stride; /* between multiples */
    bool is_inverted;
    long double landmark;
    const bool *walls; /* of a maze */
};

/* The ranks of a domain that a series keeps to. */
struct window {
    uint64_t start, width;
};

/* Fills in what the style leaves open, for items like the one at that position. */
struct series series_make(struct series_style style, const struct position *position, struct range range,
                          const struct dictionary *dictionary, struct random *random, struct arena *arena);
long double series_at(const struct series *series, const struct position *position, const struct domain *domain,
                      const struct dictionary *dictionary);

/* The same in two steps, for many items of one domain. */
struct window series_window(const struct series *series, const struct domain *domain);
uint64_t series_rank(const struct series *series, const struct position *position, const struct domain *domain,
                     struct window window, const struct dictionary *dictionary);

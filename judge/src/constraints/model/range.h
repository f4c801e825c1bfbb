/* Closed ranges of numbers, and arithmetic on them. A long double holds every 64-bit integer exactly. */
#pragma once

#include <math.h>
#include <stdbool.h>

/* Either end may be infinite. It is empty if `least` is above `most`. */
struct range {
    long double least, most;
};

#define RANGE_ALL ((struct range){-INFINITY, INFINITY})
#define RANGE_EMPTY ((struct range){INFINITY, -INFINITY})

static inline long double number_min(long double a, long double b) {
    return a < b ? a : b;
}

static inline long double number_max(long double a, long double b) {
    return a > b ? a : b;
}

static inline struct range range_point(long double number) {
    return (struct range){number, number};
}

static inline struct range range_from(long double least) {
    return (struct range){least, INFINITY};
}

static inline struct range range_up_to(long double most) {
    return (struct range){-INFINITY, most};
}

static inline bool range_is_empty(struct range range) {
    return range.least > range.most;
}

static inline bool range_is_point(struct range range) {
    return range.least == range.most;
}

static inline bool range_has(struct range range, long double number) {
    return number >= range.least && number <= range.most;
}

static inline long double range_clamp(struct range range, long double number) {
    return number_max(range.least, number_min(number, range.most));
}

static inline struct range range_meet(struct range a, struct range b) {
    return (struct range){number_max(a.least, b.least), number_min(a.most, b.most)};
}

/* The smallest range that holds both. */
static inline struct range range_join(struct range a, struct range b) {
    return (struct range){number_min(a.least, b.least), number_max(a.most, b.most)};
}

/* floorl and ceill, without their cost on a number that is whole already. */
static inline long double number_floor(long double number) {
    const long double rounder = 0x1.8p63L; /* adding and subtracting it rounds a smaller number to a whole one */
    if (!(fabsl(number) < 0x1p62L))
        return floorl(number);
    long double nearest = (number + rounder) - rounder;
    return nearest > number ? nearest - 1 : nearest;
}

static inline long double number_ceil(long double number) {
    return 0 - number_floor(-number);
}

/* The range narrowed to end on whole numbers. */
static inline struct range range_whole(struct range range) {
    return (struct range){number_ceil(range.least), number_floor(range.most)};
}

/* Each result holds every number that the operation can give, and may hold more. */
struct range range_add(struct range a, struct range b);
struct range range_subtract(struct range a, struct range b);
struct range range_multiply(struct range a, struct range b);
struct range range_divide(struct range a, struct range b);
struct range range_power(struct range base, struct range exponent);
struct range range_remainder(struct range a, struct range b);
struct range range_absolute(struct range a);

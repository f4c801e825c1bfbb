#include "constraints/model/range.h"

struct range range_add(struct range a, struct range b) {
    return (struct range){a.least + b.least, a.most + b.most};
}

struct range range_subtract(struct range a, struct range b) {
    return (struct range){a.least - b.most, a.most - b.least};
}

/* An infinite end is only approached, so zero times it is zero. */
static long double times(long double a, long double b) {
    return a == 0 || b == 0 ? 0 : a * b;
}

static struct range spanning(long double a, long double b, long double c, long double d) {
    if (isnan(a) || isnan(b) || isnan(c) || isnan(d))
        return RANGE_ALL;
    return (struct range){number_min(number_min(a, b), number_min(c, d)),
                          number_max(number_max(a, b), number_max(c, d))};
}

struct range range_multiply(struct range a, struct range b) {
    return spanning(times(a.least, b.least), times(a.least, b.most), times(a.most, b.least), times(a.most, b.most));
}

struct range range_divide(struct range a, struct range b) {
    if (b.least > 0) {
        long double least = a.least / (a.least < 0 ? b.least : b.most);
        long double most = a.most / (a.most > 0 ? b.least : b.most);
        return (struct range){least, most};
    }
    if (b.least == 0 && b.most > 0 && a.least > 0)
        return range_from(a.least / b.most);
    if (range_has(b, 0))
        return RANGE_ALL;
    return spanning(a.least / b.least, a.least / b.most, a.most / b.least, a.most / b.most);
}

struct range range_power(struct range base, struct range exponent) {
    if (base.least < 0 && !(range_is_point(base) && range_is_point(exponent)))
        return RANGE_ALL;
    return spanning(powl(base.least, exponent.least), powl(base.least, exponent.most), powl(base.most, exponent.least),
                    powl(base.most, exponent.most));
}

struct range range_remainder(struct range a, struct range b) {
    if (range_is_point(a) && range_is_point(b) && b.least != 0)
        return range_point(a.least - b.least * number_floor(a.least / b.least));
    return b.least > 0 ? (struct range){0, b.most} : RANGE_ALL;
}

struct range range_absolute(struct range a) {
    if (a.least >= 0)
        return a;
    if (a.most <= 0)
        return (struct range){-a.most, -a.least};
    return (struct range){0, number_max(-a.least, a.most)};
}

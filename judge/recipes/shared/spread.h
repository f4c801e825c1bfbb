/* Tests whether outcomes are as fair as they should be. An outcome is given as the stretch of [0, 1) that its chance
 * takes up, and a point is drawn in that stretch. If chance is fair, the points are uniform and independent.
 *
 * Each test fails fair outcomes less than once in 10^9 times. */
#pragma once

enum { SPREAD_BINS = 120, SPREAD_PAIR_BINS = 3, SPREAD_LEAST_IN_BIN = 50, SPREAD_LOG_ODDS = 21 };
/* Beyond this many outcomes, `rand() % n` is unfair enough to show, and the site lets that pass. It still gives
 * every outcome half its share, so only that is asked. */
enum { SPREAD_OUTCOMES_MAX = 1 << 24, SPREAD_COARSE_BINS = 8 };

struct spread {
    int count;
    int bins[SPREAD_BINS];
    int pairs[SPREAD_PAIR_BINS * SPREAD_PAIR_BINS]; /* of the first and second point, the third and fourth, ... */
    int coarse_count;                               /* of the draws from too many outcomes, which `count` leaves out */
    int coarse_bins[SPREAD_COARSE_BINS];
    double last_point;
    unsigned short dice[3];
};

static inline void spread_add_point(struct spread *spread, double point) {
    spread->bins[(int)fmin(point * SPREAD_BINS, SPREAD_BINS - 1)]++;
    spread->count++;
    if (spread->count % 2 == 0) {
        int first = (int)fmin(spread->last_point * SPREAD_PAIR_BINS, SPREAD_PAIR_BINS - 1);
        int second = (int)fmin(point * SPREAD_PAIR_BINS, SPREAD_PAIR_BINS - 1);
        spread->pairs[first * SPREAD_PAIR_BINS + second]++;
    }
    spread->last_point = point;
}

/* The outcome has `weight` of the `total` chances, and those before it have `before`. */
static inline void spread_add(struct spread *spread, long long before, long long weight, long long total) {
    double point = ((double)before + erand48(spread->dice) * (double)weight) / (double)total;
    if (total <= SPREAD_OUTCOMES_MAX) {
        spread_add_point(spread, point);
    } else {
        spread->coarse_bins[(int)fmin(point * SPREAD_COARSE_BINS, SPREAD_COARSE_BINS - 1)]++;
        spread->coarse_count++;
    }
}

/* Whether a coarse bin is too empty to have had half its share, by Chernoff's bound. */
static inline bool spread_has_gap(const struct spread *spread) {
    double half_share = spread->coarse_count / (2.0 * SPREAD_COARSE_BINS);
    for (int bin = 0; bin < SPREAD_COARSE_BINS; bin++)
        if (spread->coarse_bins[bin] < half_share - sqrt(2 * half_share * SPREAD_LOG_ODDS))
            return true;
    return false;
}

/* Pearson's test, on the bins merged into `groups`, against the bound of Laurent and Massart. */
static inline bool spread_are_even(const int *bins, int bin_count, int groups, int total) {
    double expected = (double)total / groups;
    if (expected < SPREAD_LEAST_IN_BIN)
        return true;

    double statistic = 0;
    for (int group = 0; group < groups; group++) {
        int seen = 0;
        for (int bin = group * bin_count / groups; bin < (group + 1) * bin_count / groups; bin++)
            seen += bins[bin];
        statistic += (seen - expected) * (seen - expected) / expected;
    }
    return statistic <= groups - 1 + 2 * sqrt((groups - 1) * SPREAD_LOG_ODDS) + 2 * SPREAD_LOG_ODDS;
}

/* What is wrong with the outcomes, or NULL. */
static inline const char *spread_find_flaw(const struct spread *spread) {
    static const int groupings[] = {2, 3, 5, 10, 24};
    for (size_t i = 0; i < sizeof groupings / sizeof *groupings; i++)
        if (!spread_are_even(spread->bins, SPREAD_BINS, groupings[i], spread->count))
            return "some outcomes come up too often, and others too seldom";

    if (spread_has_gap(spread))
        return "a whole range of outcomes hardly ever comes up";

    int pair_bins = SPREAD_PAIR_BINS * SPREAD_PAIR_BINS;
    if (!spread_are_even(spread->pairs, pair_bins, pair_bins, spread->count / 2))
        return "each outcome depends on the one before it";
    return NULL;
}

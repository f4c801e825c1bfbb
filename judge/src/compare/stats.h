/* The statistics of timing. Nothing here measures anything. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A gap smaller than this is not worth a rank, however sure it is. */
#define STATS_SMALLEST_GAP 1.05

struct ratio {
    double estimate, low, high; /* with its 95% interval */
};

/* `a` and `b` are times in pairs, each pair from one process. The interval is Student's, on the logarithm. */
struct ratio stats_ratio(const double *a, const double *b, size_t count);
/* Whether the first is slower, surely and by enough. */
bool stats_is_slower(struct ratio ratio);
double stats_geometric_mean(const double *times, size_t count);

/* `times` holds `count` for each of `variants`, the fastest variant first. One shares the rank before it unless it is
 * slower than that rank's first; the next rank skips as many as shared. */
void stats_rank(const double *const *times, size_t variants, size_t count, size_t *ranks);

/* The slope of log time on log size, over the largest sizes that stand well clear of the floor; over all of them if
 * none does. NaN for fewer than three. Sizes ascend. */
double stats_exponent(const double *sizes, const double *times, size_t count, double floor);

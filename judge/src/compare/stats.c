#include "compare/stats.h"

#include "base/memory.h"

#include <math.h>

enum { FIT_POINTS_MIN = 3, FIT_POINTS_MAX = 6, FLOOR_CLEARANCE = 8 };

/* Two-sided, at 95%. Beyond the table its last entry serves, which errs towards a tie. */
static double student_quantile(size_t degrees_of_freedom) {
    static const double table[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306,
                                   2.262,  2.228, 2.201, 2.179, 2.160, 2.145, 2.131};
    if (degrees_of_freedom > COUNT_OF(table))
        degrees_of_freedom = COUNT_OF(table);
    return table[degrees_of_freedom - 1];
}

double stats_geometric_mean(const double *times, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += log(times[i]);
    return exp(sum / (double)count);
}

struct ratio stats_ratio(const double *a, const double *b, size_t count) {
    double estimate = stats_geometric_mean(a, count) / stats_geometric_mean(b, count);
    if (count < 2)
        return (struct ratio){.estimate = estimate, .low = 0, .high = INFINITY};

    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += pow(log(a[i] / b[i] / estimate), 2);
    double variance = squares / (double)(count - 1);
    double standard_error = sqrt(variance / (double)count);

    double margin = exp(student_quantile(count - 1) * standard_error);
    return (struct ratio){.estimate = estimate, .low = estimate / margin, .high = estimate * margin};
}

bool stats_is_slower(struct ratio ratio) {
    return ratio.low > 1 && ratio.estimate > STATS_SMALLEST_GAP;
}

void stats_rank(const double *const *times, size_t variants, size_t count, size_t *ranks) {
    size_t leader = 0;
    for (size_t i = 0; i < variants; i++) {
        if (stats_is_slower(stats_ratio(times[i], times[leader], count)))
            leader = i;
        ranks[i] = leader + 1;
    }
}

/* By least squares. */
static double log_log_slope(const double *sizes, const double *times, size_t count) {
    double mean_size = stats_geometric_mean(sizes, count);
    double mean_time = stats_geometric_mean(times, count);

    double covariance = 0;
    double variance = 0;
    for (size_t i = 0; i < count; i++) {
        covariance += log(sizes[i] / mean_size) * log(times[i] / mean_time);
        variance += pow(log(sizes[i] / mean_size), 2);
    }
    return covariance / variance;
}

double stats_exponent(const double *sizes, const double *times, size_t count, double floor) {
    if (count < FIT_POINTS_MIN)
        return NAN;

    size_t first = 0;
    if (count > FIT_POINTS_MAX)
        first = count - FIT_POINTS_MAX;

    double clear_time = FLOOR_CLEARANCE * floor;
    if (times[count - 1] >= clear_time) {
        while (count - first > FIT_POINTS_MIN && times[first] < clear_time)
            first++;
    }
    return log_log_slope(sizes + first, times + first, count - first);
}

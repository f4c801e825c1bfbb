#include "compare/stats.h"
#include "base/random.h"

#include <criterion/criterion.h>
#include <math.h>

TestSuite(stats, .timeout = 30);

enum { COUNT = 10 };

/* Ten processes, each with its own speed, and up to `noise` of error on each time. */
static void make_up(double *a, double *b, double gap, double noise, struct random *dice) {
    for (int i = 0; i < COUNT; i++) {
        double speed = 1 + random_fraction(dice);
        a[i] = gap * speed * (1 + noise * (2 * random_fraction(dice) - 1));
        b[i] = speed * (1 + noise * (2 * random_fraction(dice) - 1));
    }
}

Test(stats, the_interval_matches_one_worked_by_hand) {
    struct ratio ratio = stats_ratio((double[]){2, 8}, (double[]){1, 1}, 2);
    cr_assert(fabs(ratio.estimate - 4) < 1e-9 && fabs(log(ratio.high / 4) - 12.706 * log(2)) < 1e-9 &&
              fabs(ratio.low * ratio.high - 16) < 1e-9);
}

Test(stats, the_interval_holds_the_true_ratio_95_times_in_100) {
    struct random dice = {1};
    double a[COUNT], b[COUNT];
    int held = 0;
    for (int trial = 0; trial < 4000; trial++) {
        make_up(a, b, 1.3, 0.1, &dice);
        struct ratio ratio = stats_ratio(a, b, COUNT);
        held += ratio.low < 1.3 && 1.3 < ratio.high;
    }
    cr_assert(held > 3740 && held < 3860, "%d", held);
}

Test(stats, a_gap_counts_only_if_it_is_both_sure_and_large_enough) {
    struct random dice = {2};
    double a[COUNT], b[COUNT];
    make_up(a, b, 1.2, 0.05, &dice);
    cr_assert(stats_is_slower(stats_ratio(a, b, COUNT)) && !stats_is_slower(stats_ratio(b, a, COUNT)));
    make_up(a, b, 1.03, 0, &dice);
    cr_assert(!stats_is_slower(stats_ratio(a, b, COUNT)));
    cr_assert(!stats_is_slower(stats_ratio((double[]){0.5, 1, 9}, (double[]){1, 1, 1}, 3)));
}

Test(stats, ties_share_a_rank_and_do_not_chain) {
    const double *times[] = {(double[]){1, 1}, (double[]){1.04, 1.04}, (double[]){1.08, 1.08}, (double[]){1.1, 1.1},
                             (double[]){2, 2}};
    size_t ranks[5];
    stats_rank(times, 5, 2, ranks);
    cr_assert_arr_eq(ranks, ((size_t[]){1, 1, 3, 3, 5}), sizeof ranks);
}

Test(stats, the_exponent_is_fitted_clear_of_the_call_floor) {
    double sizes[COUNT], linear[COUNT], quadratic[COUNT], flat[COUNT];
    for (int i = 0; i < COUNT; i++) {
        sizes[i] = 1 << i;
        linear[i] = 3 + sizes[i];
        quadratic[i] = 3 + sizes[i] * sizes[i];
        flat[i] = 3;
    }
    cr_assert(fabs(stats_exponent(sizes, linear, COUNT, 3) - 1) < 0.05);
    cr_assert(fabs(stats_exponent(sizes, quadratic, COUNT, 3) - 2) < 0.05);
    cr_assert(fabs(stats_exponent(sizes, flat, COUNT, 3)) < 0.01);
    cr_assert(isnan(stats_exponent(sizes, linear, 2, 3)));
}

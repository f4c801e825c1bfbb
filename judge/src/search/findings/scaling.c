#include "search/findings/scaling.h"

#include <math.h>

enum { LEAST_SIZE = 16, STEPS_MAX = 20000000, FITTED_POINTS = 3, SIZE_MAX_MEASURED = 20000 };

/* The slopes between neighbouring points may differ by this much. */
#define SLOPE_TOLERANCE 0.35

struct point {
    double log_size, log_steps;
};

static double slope(const struct point *from, const struct point *to) {
    return (to->log_steps - from->log_steps) / (to->log_size - from->log_size);
}

/* Returns 0 if the member has no answer within the steps. */
static uint64_t count_steps(struct search *search, const struct member *member, const struct value *input,
                            struct arena *arena) {
    struct run_request request = {.mode = RUN_TRACED, .inputs = input, .only = member, .step_limit = STEPS_MAX};
    struct outcome outcome = variant_set_run_one(&search->set, request, arena);
    return outcome.has_answer ? outcome.trace->steps : 0;
}

static struct step_growth measure_by(struct search *search, const struct member *member, const struct value *input,
                                     enum thinning thinning) {
    const struct interface *interface = &search->binding->interface;
    struct step_growth growth = {.exponent = NAN, .thinning = thinning};
    struct point points[FITTED_POINTS] = {0};
    size_t count = 0;
    size_t full_size = size_of(interface, input);
    size_t divisor = 1;
    while (full_size / (2 * divisor) >= LEAST_SIZE)
        divisor *= 2;

    struct arena scratch = {0};
    for (; divisor && full_size / divisor <= SIZE_MAX_MEASURED; divisor /= 2, arena_reset(&scratch)) {
        struct value smaller;
        if (!thin_input(&search->input_source.maker, input, divisor, thinning, &smaller, &scratch))
            continue;
        uint64_t steps = count_steps(search, member, &smaller, &scratch);
        if (!steps)
            break;

        points[0] = points[1];
        points[1] = points[2];
        points[2] =
            (struct point){.log_size = log((double)size_of(interface, &smaller)), .log_steps = log((double)steps)};
        count++;
        growth.divisor = divisor;
        growth.steps = steps;
    }
    arena_release(&scratch);

    if (count >= FITTED_POINTS &&
        fabs(slope(&points[0], &points[1]) - slope(&points[1], &points[2])) <= SLOPE_TOLERANCE)
        growth.exponent = slope(&points[0], &points[2]);
    return growth;
}

struct step_growth scaling_measure(struct search *search, const struct member *member, const struct value *input) {
    struct step_growth steepest = {.exponent = NAN};
    for (enum thinning thinning = 0; thinning < THINNING_COUNT && input_source_allows_changes(&search->input_source);
         thinning++) {
        struct step_growth growth = measure_by(search, member, input, thinning);
        if (growth.exponent > steepest.exponent + SLOPE_TOLERANCE || isnan(steepest.exponent))
            steepest = growth;
    }
    return steepest;
}

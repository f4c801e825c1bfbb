/* Any way of shooting all the arrows that scores the most will do. */
#include "check.h"
#include "promise.h"

/* In the sections up to this one. */
static long long best_score(struct ints alices, int section, long long arrows) {
    if (section <= 0)
        return 0;

    long long without = best_score(alices, section - 1, arrows);
    if (arrows <= alices.at[section])
        return without;
    return greater(without, section + best_score(alices, section - 1, arrows - alices.at[section] - 1));
}

static void examine(const cJSON *input, const cJSON *answer) {
    long long arrow_count = number_input(input, 0);
    struct ints alices = ints_input(input, 1);
    struct ints bobs = ints_of(answer);
    require_count(bobs.count, alices.count);
    require_range(bobs, 0, arrow_count);
    if (sum_of(bobs) != arrow_count)
        refuse("it shoots %lld arrows, and should shoot %lld", sum_of(bobs), arrow_count);

    long long score = 0;
    for (int section = 0; section < bobs.count; section++)
        if (bobs.at[section] > alices.at[section])
            score += section;

    long long best = best_score(alices, alices.count - 1, arrow_count);
    if (score != best)
        refuse("it scores %lld, and could score %lld", score, best);
}

static bool keeps_promise(const cJSON *input) {
    return sum_of(ints_input(input, 1)) == number_input(input, 0);
}

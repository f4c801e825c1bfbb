/* Any choice of lakes to dry will do, if none floods. */
#include "check.h"

/* A day that is taken leads on to a later one. */
static long long first_free(struct ints next, long long day) {
    while (next.at[day] != day) {
        next.at[day] = next.at[next.at[day]];
        day = next.at[day];
    }
    return day;
}

/* Before it rains on a full lake, the first free dry day since that filled is spent on it. */
static bool can_avoid_flood(struct ints rains) {
    struct ints next = zeros(rains.count + 1);
    for (int day = 0; day <= rains.count; day++)
        next.at[day] = day < rains.count && rains.at[day] ? day + 1 : day;

    struct ints lakes = sorted(rains);
    struct ints filled_on = filled(lakes.count, -1);
    for (int day = 0; day < rains.count; day++) {
        long long *last = &filled_on.at[count_below(lakes, rains.at[day])];
        if (rains.at[day] && *last >= 0) {
            long long dry_day = first_free(next, *last);
            if (dry_day > day)
                return false;
            next.at[dry_day] = dry_day + 1;
        }
        *last = day;
    }
    return true;
}

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints rains = ints_input(input, 0);
    struct ints plan = ints_of(answer);
    if (!plan.count) {
        require_impossible(can_avoid_flood(rains));
        return;
    }

    require_count(plan.count, rains.count);
    struct ints lakes = sorted(rains);
    struct ints is_full = zeros(lakes.count);
    for (int day = 0; day < rains.count; day++) {
        if (rains.at[day] ? plan.at[day] != -1 : plan.at[day] < 1)
            refuse("day %d should have %s", day, rains.at[day] ? "-1" : "the number of a lake");

        long long lake = rains.at[day] ? rains.at[day] : plan.at[day];
        if (!count_equal(lakes, lake))
            continue;
        if (rains.at[day] && is_full.at[count_below(lakes, lake)])
            refuse("lake %lld floods on day %d", lake, day);
        is_full.at[count_below(lakes, lake)] = rains.at[day];
    }
}

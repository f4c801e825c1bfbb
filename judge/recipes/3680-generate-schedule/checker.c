/* Any schedule in which no team plays on two days in a row will do. */
#include "check.h"

/* With four, two matches would have to take turns for ever. */
enum { LEAST_TEAMS = 5 };

static void examine(const cJSON *input, const cJSON *answer) {
    long long team_count = number_input(input, 0);
    struct grid matches = grid_of(answer);
    if (!matches.count) {
        require_impossible(team_count >= LEAST_TEAMS);
        return;
    }

    require_count(matches.count, team_count * (team_count - 1));
    require_widths(matches, 2);
    require_range(cells_of(matches), 0, team_count - 1);
    if (most_repeats(pair_keys(matches)) > 1)
        refuse("it holds a match twice");

    struct ints last_days = filled(team_count, -2);
    for (int day = 0; day < matches.count; day++) {
        for (int side = 0; side < 2; side++) {
            long long team = matches.rows[day].at[side];
            if (last_days.at[team] >= day - 1)
                refuse("team %lld has no rest before its match on day %d", team, day);
            last_days.at[team] = day;
        }
    }
}

/* Any sequence of at most ten stampings for each letter will do. */
#include "check.h"

/* Goes backwards: a letter that has been lifted off is 0, and matches anything. Returns how many it lifts. */
static int lift(const char *stamp, char *text) {
    int length = 0;
    int lifted = 0;
    for (; stamp[length]; length++) {
        if (text[length] && text[length] != stamp[length])
            return 0;
        if (text[length])
            lifted++;
    }

    memset(text, 0, (size_t)length);
    return lifted;
}

/* Lifting opens the way to either side, so the sweeps go both ways in turn. */
static bool can_be_stamped(const char *stamp, const char *target) {
    int left = length_of(target);
    int last = left - length_of(stamp);
    char *text = memcpy(scratch(left + 1, 1), target, (size_t)left);
    for (int before = -1; left != before;) {
        before = left;
        for (int i = 0; i <= last; i++)
            left -= lift(stamp, text + i);
        for (int i = last; i >= 0; i--)
            left -= lift(stamp, text + i);
    }
    return left == 0;
}

static void examine(const cJSON *input, const cJSON *answer) {
    const char *stamp = text_input(input, 0);
    const char *target = text_input(input, 1);
    struct ints places = ints_of(answer);
    if (!places.count) {
        require_impossible(can_be_stamped(stamp, target));
        return;
    }

    if (places.count > 10 * length_of(target))
        refuse("it stamps more than %d times", 10 * length_of(target));
    require_range(places, 0, length_of(target) - length_of(stamp));

    char *text = scratch(length_of(target) + 1, 1);
    size_t stamp_length = strlen(stamp);
    for (int i = 0; i < places.count; i++)
        memcpy(text + places.at[i], stamp, stamp_length);
    if (strcmp(text, target) != 0)
        refuse("its stampings do not give the target");
}

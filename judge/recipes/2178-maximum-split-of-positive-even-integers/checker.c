/* Any longest list of different positive even numbers with that sum will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    long long total = number_input(input, 0);
    struct ints parts = ints_of(answer);
    if (!parts.count) {
        require_impossible(total % 2 == 0);
        return;
    }

    require_range(parts, 2, total);
    require_distinct(parts);
    for (int i = 0; i < parts.count; i++)
        if (parts.at[i] % 2 != 0)
            refuse("%lld is odd", parts.at[i]);
    if (sum_of(parts) != total)
        refuse("its sum is %lld", sum_of(parts));

    /* The least sum of n such numbers is n(n + 1). */
    if ((parts.count + 1LL) * (parts.count + 2LL) <= total)
        refuse("it has %d numbers, and could have more", parts.count);
}

/* Any two positive numbers with that sum and with no digit 0 will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints parts = ints_of(answer);
    require_count(parts.count, 2);
    require_range(parts, 1, INT_MAX);
    if (sum_of(parts) != number_input(input, 0))
        refuse("its sum is %lld", sum_of(parts));

    for (int i = 0; i < parts.count; i++)
        for (long long rest = parts.at[i]; rest; rest /= 10)
            if (rest % 10 == 0)
                refuse("%lld has the digit 0", parts.at[i]);
}

/* Any rolls that give that mean will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    struct ints known = ints_input(input, 0);
    long long count = number_input(input, 2);
    long long wanted = number_input(input, 1) * (known.count + count) - sum_of(known);
    struct ints rolls = ints_of(answer);
    if (!rolls.count) {
        require_impossible(wanted >= count && wanted <= 6 * count);
        return;
    }

    require_count(rolls.count, count);
    require_range(rolls, 1, 6);
    if (sum_of(rolls) != wanted)
        refuse("its sum is %lld, and should be %lld", sum_of(rolls), wanted);
}

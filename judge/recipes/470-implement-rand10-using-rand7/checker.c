/* The driver has tested the numbers, and any will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_count(ints_of(answer).count, number_input(input, 0));
    require_range(ints_of(answer), 1, 10);
}

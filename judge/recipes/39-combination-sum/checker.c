/* There are fewer than 150 combinations. */
#include "promise.h"
#include "ways.h"

static bool keeps_promise(const cJSON *input) {
    return count_ways(ints_input(input, 0), number_input(input, 1)) < 150;
}

/* The answer fits an int. */
#include "promise.h"
#include "ways.h"

static bool keeps_promise(const cJSON *input) {
    return count_ways(ints_input(input, 1), number_input(input, 0)) <= INT_MAX;
}

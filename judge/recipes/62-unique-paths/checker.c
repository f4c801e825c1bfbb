/* The answer is at most 2 * 10^9. */
#include "paths.h"
#include "promise.h"

static bool keeps_promise(const cJSON *input) {
    return has_few_paths(number_input(input, 0), number_input(input, 1), (struct grid){0});
}

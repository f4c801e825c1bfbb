/* Any Gray code with the given start will do. */
#include "gray.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_gray_code(ints_of(answer), number_input(input, 0), number_input(input, 1));
}

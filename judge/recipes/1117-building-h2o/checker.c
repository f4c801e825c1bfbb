/* The driver has seen that the atoms come in molecules, and within one any order will do. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    require_rearrangement(bytes_of(answer->valuestring), bytes_of(text_input(input, 0)));
}

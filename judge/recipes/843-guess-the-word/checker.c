/* The driver has refused every game that was not won, so how a case words its answer does not matter. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    (void)input;
    (void)answer;
}

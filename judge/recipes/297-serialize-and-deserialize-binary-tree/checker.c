/* What comes back must be the input itself. */
#include "check.h"

static void examine(const cJSON *input, const cJSON *answer) {
    if (!cJSON_Compare(input->child, answer, true))
        refuse("what comes back is not what went in");
}

/* The frame of a recipe's `promised`, which limits drawn inputs. The checker defines `keeps_promise`. */
#pragma once

#include "ints.h"

static bool keeps_promise(const cJSON *input);

bool promised(const cJSON *input);
bool promised(const cJSON *input) {
    free_scratch();
    return keeps_promise(input);
}

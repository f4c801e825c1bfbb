/* The bounds among the constraints, such as `nums.length <= 10^5`, and whether an input goes right up to one. */
#pragma once

#include "constraints/model/model.h"

struct bound {
    size_t method;
    const struct relation *relation;
    const char *text;
};

typedef VEC(struct bound) bound_list;

bound_list bounds_list(const struct constraints *constraints, struct arena *arena);
/* `input` is valid. */
bool bound_is_touched(const struct constraints *constraints, const struct bound *bound, const struct value *input);

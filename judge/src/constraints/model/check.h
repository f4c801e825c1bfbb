/* Checks inputs against constraints. The inputs fit their types. */
#pragma once

#include "constraints/model/scope.h"

/* The first way in which an input breaks the constraints. */
struct violation {
    const struct value *at;
    size_t line;     /* of the constraints, if they are lines */
    char path[96];   /* "nums[3]" */
    char cause[240]; /* "is 101, above the maximum, 100" */
};

/* `input` is a case's inputs by position. `violation` may be NULL. */
bool constraints_allow(const struct constraints *constraints, const struct value *input, struct violation *violation);
/* The same for the one call in the scope, apart from what is said of the order of calls. */
bool check_call(struct scope *scope, struct violation *violation);
/* Whether one item of an input keeps what speaks of it alone. What has yet to be drawn is passed over. */
bool check_item(struct scope *scope, struct place item);

/* How a member's steps grow with the size of inputs that are like a given one. */
#pragma once

#include "search/inputs/thin.h"
#include "search/state.h"

struct step_growth {
    double exponent;        /* NaN if the steps follow no power of the size */
    enum thinning thinning; /* the way of cutting the input down that kept its cost best */
    size_t divisor;         /* the largest fraction of the input that was measured, */
    uint64_t steps;         /* and what that took */
};

struct step_growth scaling_measure(struct search *search, const struct member *member, const struct value *input);

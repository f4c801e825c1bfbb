/* Puts a case's input, however it was written, in the order of an interface's inputs. */
#pragma once

#include "signature/interface.h"
#include "value/value.h"

enum arrangement_state {
    ARRANGED,
    ARRANGE_WRONG_COUNT,
    ARRANGE_AMBIGUOUS, /* it reads both as the one input and as the list of inputs */
};

struct arrangement {
    enum arrangement_state state;
    struct value inputs[INPUTS_MAX];
    const struct value *keys[INPUTS_MAX]; /* the name that each was given, if it is not the input's own */
    size_t given, named;                  /* values in the case, and those whose names matched */
};

void arrange_input(const struct value *input, const struct interface *interface, struct arrangement *arrangement);

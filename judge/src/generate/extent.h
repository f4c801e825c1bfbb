/* Measures of an input's size. */
#pragma once

#include "signature/interface.h"
#include "value/value.h"

/* How large an input is, in the two ways that can make a solution slow. */
struct extent {
    size_t items;          /* in all its sequences and strings */
    long double magnitude; /* the sum of the absolute values of the numbers that are inputs by themselves */
};

struct extent extent_of(const struct value *input);
/* By items, and then by magnitude. */
bool extent_is_less(struct extent a, struct extent b);
/* The items of its longest input, not counting a tuple's; for a class, its calls. */
size_t size_of(const struct interface *interface, const struct value *input);

/* The functions of numbers that formulas may call, and the properties that numbers may be said to have. */
#pragma once

#include "constraints/model/range.h"

#include <stddef.h>

/* A property, such as being prime, is a function that gives 1 or 0. */
struct math_function {
    const char *name; /* as it is called, or the phrase of a property */
    size_t arity;
    bool is_whole;
    bool is_property;
    /* NaN outside its domain. One of a single number ignores `right`. */
    long double (*apply)(long double left, long double right);
    /* Optional, for one that never falls as its number rises: the numbers that give a result in the range. */
    struct range (*invert)(struct range results);
    /* For a property: the nearest number that has it, at or beyond this one; infinite if there is none. */
    long double (*seek)(long double number, long double right, int direction);
};

/* NULL after the last. */
const struct math_function *function_at(size_t index);
/* NULL if there is none of that name. */
const struct math_function *function_find(const char *name);
/* A range that holds every result. */
struct range function_enclose(const struct math_function *function, struct range left, struct range right);
/* What is left of `left`, if the result is to be allowed. */
struct range function_undo(const struct math_function *function, struct range allowed, struct range left,
                           struct range right);

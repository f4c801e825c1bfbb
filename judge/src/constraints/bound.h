/* The bounds of constraints: a number, or arithmetic on other inputs such as "len(nums) - 1". */
#pragma once

#include "signature/interface.h"
#include "value/value.h"

enum bound_kind { BOUND_NUMBER, BOUND_INPUT, BOUND_LENGTH, BOUND_FIRST_LENGTH, BOUND_OPERATION };

struct bound {
    enum bound_kind kind;
    struct value number;
    int input;
    struct type type;    /* of what `len` measures */
    bool of_constructor; /* in a class, a method's bound may name the constructor's inputs */
    char operation;
    const struct bound *left, *right;
    const char *text; /* of a whole bound that was written as a string */
};

/* The inputs that bounds can name. One that is still null has not been generated yet;
 * an array with a count but no items is being generated. */
struct scope {
    const struct value *inputs, *constructor_inputs;
};

/* `constructor` may be NULL. Returns NULL, and sets `fault`, if the value is no bound. */
const struct bound *bound_parse(const struct value *value, const struct method *method,
                                const struct method *constructor, const char **fault, struct arena *arena);
/* NaN if there is no bound, or if it names an input that is not there yet. */
long double bound_evaluate(const struct bound *bound, const struct scope *scope);
/* The method's own inputs that it names, a bit for each. */
uint32_t bound_dependencies(const struct bound *bound);
/* What `len` and the length words count: bytes, items, or the nodes of a tree. */
size_t bound_length_of(const struct value *value, struct type type);

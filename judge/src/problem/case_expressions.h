/* In a case file, {"$expr": "[0]*99999+[7]"} stands for the value of that expression. No type of input or answer is an
 * object, so it cannot be taken for a string, or for any other value. */
#pragma once

#include "base/source.h"
#include "value/value.h"

/* The expressions of one file. All that they make together is bounded. */
struct expansion {
    const struct source *source;
    size_t made; /* items and characters */
    struct arena *arena;
    struct errors *errors;
};

/* Replaces each expression in the value, at any depth. What it makes has the expression's place in the source. */
bool case_expressions_expand(struct expansion *expansion, struct value *value);
/* An array like `values`, in which each large one is an expression, if that is much shorter and reads back exactly. */
struct value case_expressions_shorten(const struct value *values, struct arena *arena);

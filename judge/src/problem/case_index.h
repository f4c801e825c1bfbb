/* Finds cases by their input. It borrows the cases, which must not move; the arena owns the rest. */
#pragma once

#include "problem/cases.h"

struct case_index {
    struct indexed_case *slots;
    size_t capacity, count;
};

/* The case with that input, or NULL. */
const struct test_case *case_index_find(const struct case_index *index, const struct value *input);
/* Adds the case and returns NULL, unless one with its input is there already: then returns that one. */
const struct test_case *case_index_add(struct case_index *index, const struct test_case *test_case,
                                       struct arena *arena);

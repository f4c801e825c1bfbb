/* The code that says which inputs are valid, where constraints cannot: `valid` and `promised` in checker.c, `valid` in
 * reference.py, and the catalogue's. An input has to pass all that the problem has. */
#pragma once

#include "reference/python.h"
#include "verdict/result.h"

struct validator {
    struct binding *binding;
    struct checker *checker;
    struct python pythons[2];
    size_t python_count;
    size_t slow_weight; /* of the smallest input that Python is asked about only when it matters */
    uint64_t steps;     /* what the asking of Python has cost, as a search counts */
};

/* These report to the binding's errors, and return false only then. */

/* The user's `valid` in Python has to accept the stored cases. If there is a checker.c, the problem has been prepared
 * for judging. The validator is to be stopped either way. */
bool validator_open(struct validator *validator, struct problem_result *judged, struct limits limits);
/* Sets each question's objection, to the path of what refuses it. With `may_pass_over`, an input that turns out to take
 * too long gets none, and the validator is known to be slow on it from then on. */
bool validator_ask(struct validator *validator, struct question *questions, size_t count, bool may_pass_over,
                   struct arena *arena);
/* Reports a case that the user's `valid` in Python refuses. What only the page promises is not asked of a case. */
bool validator_check_case(struct validator *validator, const struct test_case *test_case);
void validator_stop(struct validator *validator);

bool validator_exists(const struct validator *validator);
bool validator_is_slow_on(const struct validator *validator, const struct value *input);

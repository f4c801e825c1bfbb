/* A problem's checker.c, run confined in a worker of its own. Any failure of it is the judge's, never a verdict. */
#pragma once

#include "bind/binding.h"
#include "run/runner.h"

/* Not to be shared between threads; copy a prepared one that has not been asked anything. */
struct checker {
    const char *path; /* NULL if the problem has none */
    struct answer_rules rules;
    bool has_valid;
    struct runner runner;
    size_t slow_weight; /* of the smallest input that it is too slow for; 0 for none */
};

struct question {
    const struct value *input;     /* by position */
    const struct value *expected;  /* may be NULL */
    const struct value *actual;    /* NULL to ask `valid` rather than `check` */
    const struct test_case *about; /* NULL for a drawn input, which must also be `promised` */
    const char *objection;         /* the reply: NULL if all is well */
};

/* Builds checker.c, if the problem has one. */
bool checker_prepare(struct checker *checker, struct binding *binding, struct limits limits);
/* Whether the checker has been slow on an input no larger than this one. */
bool checker_is_slow_on(const struct checker *checker, const struct value *input);
void checker_note_slow_weight(struct checker *checker, size_t weight);
bool checker_ask(struct checker *checker, struct question *questions, size_t count, struct arena *arena,
                 struct errors *errors);
/* Reports each case whose input `valid` refuses. */
bool checker_validate(struct checker *checker, const struct test_case *cases, size_t count, struct errors *errors);
/* Turns each outcome that is VERDICT_UNCHECKED into AC or WA, unless its case is unchecked: by `check` if there is
 * one, and otherwise against the case's answers. */
bool checker_decide(struct checker *checker, const struct test_case *cases, size_t count, struct outcome *outcomes,
                    struct arena *arena, struct errors *errors);
void checker_stop(struct checker *checker);

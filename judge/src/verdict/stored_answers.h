/* A recipe's checker judges from the input alone, so it would pass a solution whatever the case expects. These hold
 * the cases' own answers to it. With any other checker, or none, they find nothing. */
#pragma once

#include "verdict/checker.h"

struct refused_answer {
    const struct test_case *test_case;
    const struct value *answer;
    const char *why;
};

typedef VEC(struct refused_answer) refused_answer_list;

/* The cases have been validated. These return false if the checker fails, and report that to the binding. */

/* The binding's arena owns the list. */
bool stored_answers_find_refused(struct checker *checker, struct binding *binding, const case_list *cases,
                                 refused_answer_list *refused);
/* Reports each refused answer as a fault of its case, and then returns false too. */
bool stored_answers_validate(struct checker *checker, struct binding *binding, const case_list *cases);
/* For answers that variants gave: takes each refused one from its case, which the checker can judge without it. */
bool stored_answers_drop_refused(struct checker *checker, struct binding *binding, case_list *cases);

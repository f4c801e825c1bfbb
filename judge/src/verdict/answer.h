/* Decides whether answers are right: by the problem's checker if it has one, and else against the expected values. */
#pragma once

#include "verdict/checker.h"

/* Whether two answers to the same input are equal under the problem's mode and tolerances. */
bool answer_same(const struct binding *binding, const struct value *input, const struct value *a,
                 const struct value *b);
/* What no answer may hold and JSON cannot carry to a checker: NaN, or NULL for a string. NULL if there is none. */
const char *answer_find_defect(const struct binding *binding, const struct value *input, const struct value *answer);
/* Turns each outcome that is VERDICT_UNCHECKED into AC or WA, unless its case is unchecked. */
bool answer_check(struct checker *checker, const struct test_case *cases, size_t count, struct outcome *outcomes,
                  struct arena *arena, struct errors *errors);
/* Whether no answer could satisfy both cases, which have the same input. */
bool answer_conflict(const struct binding *binding, const struct test_case *a, const struct test_case *b);
/* Adds a note for each pair of the binding's cases that conflict. */
void answer_note_conflicts(const struct binding *binding, struct errors *notes);

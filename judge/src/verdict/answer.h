/* Whether two answers to one input are the same, and what is wrong with one that is not the expected. */
#pragma once

#include "problem/answer_rules.h"
#include "problem/cases.h"
#include "run/outcome.h"

/* Under the problem's mode and tolerances. */
bool answer_same(const struct answer_rules *rules, const struct value *input, const struct value *a,
                 const struct value *b);
/* What no answer may hold and JSON cannot carry to a checker: NaN, or NULL for a string. NULL if there is none. */
const char *answer_find_defect(const struct interface *interface, const struct value *input,
                               const struct value *answer);
/* Makes the outcome AC if its answer is one of the case's, and otherwise WA, with the reason. */
void answer_check_by_value(const struct answer_rules *rules, const struct test_case *test_case, struct outcome *outcome,
                           struct arena *arena);
/* Whether no answer could satisfy both cases, which have the same input. */
bool answer_conflict(const struct answer_rules *rules, const struct test_case *a, const struct test_case *b);
/* Adds a note for each pair of cases that conflict. */
void answer_note_conflicts(const struct answer_rules *rules, const case_list *cases, struct errors *notes);

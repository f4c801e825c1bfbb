/* The report of `run --input`: the input, and what each variant and the reference answer to it. */
#pragma once

#include "author/cases/typed_input.h"
#include "report/report.h"

/* The input must have been judged. */
void answers_add(struct report *report, const struct typed_input *typed);

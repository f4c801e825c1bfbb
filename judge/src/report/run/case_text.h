/* One case in the text report: its input, the answers, what went wrong, and how to run it again. */
#pragma once

#include "report/report.h"

/* Only its input, its answers and what went wrong. */
void case_text_add_values(struct report *report, const struct binding *binding, const struct test_case *test_case,
                          const struct outcome *outcome);
/* `index` is among the problem's cases. The variant must have compiled. */
void case_text_add(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                   size_t index);

/* One case in the text report: its input, the answers, what went wrong, and how to run it again. */
#pragma once

#include "report/report.h"

/* `index` is among the problem's cases. The variant must have compiled. */
void case_text_add(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                   size_t index);

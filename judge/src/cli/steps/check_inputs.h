/* `inputs --check`: says which line or promise each given case breaks. */
#pragma once

#include "cli/app.h"

/* The problem is bound, and its checker is prepared. Faults in the text go to the binding's errors. */
enum exit_status check_inputs(const struct source *cases_text, struct problem_result *result, struct limits limits);

/* Stores the cases that an audit proposes. */
#pragma once

#include "audit/result.h"
#include "verdict/result.h"

/* Their answers are found as `add` finds them. What is refused is reported to the binding's errors, and does not stop
 * the rest. `stored` gets the cases that were written. */
void audit_save(struct audit *audit, const struct judge_options *options, case_list *stored);

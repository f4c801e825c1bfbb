/* Turns an input on which the variants disagree into the smallest such input, with everyone's answer. Each function
 * sets the comparison's counterexample, and leaves a fault of the judge's in its search. */
#pragma once

#include "compare/disagreement.h"

void counterexample_take(struct comparison *comparison, struct confirmation confirmation);
/* For the verdicts on a stored case. */
void counterexample_take_stored(struct comparison *comparison, const struct trial *trial);
/* For an input that was too slow for the variant. If that is a hang and not mere slowness, the variant is at fault. */
void counterexample_test_for_hang(struct comparison *comparison, struct standing *standing, const struct value *input);

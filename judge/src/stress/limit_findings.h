/* Shrinks an input that runs out of time or memory, but only while it stays at three times the limit, so that the case
 * fails on any machine and on every run. */
#pragma once

#include "stress/result.h"

/* May replace the finding's input, and sets its exponent. */
void limit_findings_reduce(struct search *search, struct member *member, struct finding *finding);

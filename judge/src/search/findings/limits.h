/* Findings of time and memory. Such an input is shrunk only while it stays at three times the limit, so that the case
 * fails on any machine and on every run. */
#pragma once

#include "search/state.h"

/* For a trial in which the member's ordinary build hit a limit. NULL after a fault of the judge's. */
struct finding *limits_take_finding(struct search *search, struct member *member, const struct trial *trial);
/* For a trial that was too slow for the member. NULL if that is mere slowness, and not a hang. */
struct finding *limits_test_for_hang(struct search *search, struct member *member, const struct trial *trial);
/* A runner of the member's ordinary build, without the fills if those have been found to slow it down. */
struct runner limits_plain_runner(const struct member *member);

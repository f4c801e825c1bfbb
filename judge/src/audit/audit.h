/* Finds what a problem's cases fail to test, and which cases would. */
#pragma once

#include "audit/result.h"
#include "verdict/judge.h"

void audit_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
               struct audit *audit);
/* Adds an error if no change could be tried, since finding no gap then means nothing. */
void audit_refuse_if_unchanged(struct audit *audit);
size_t audit_missing_count(const struct audit *audit);
enum exit_status audit_status(const struct audit *audit);

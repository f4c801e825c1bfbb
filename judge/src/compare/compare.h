/* Compares one problem's variants: their verdicts, whether they agree, and how fast the trusted ones are. */
#pragma once

#include "compare/comparison.h"

void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct search_options *options,
                    bool wants_timing, struct comparison *comparison);
enum exit_status comparison_status(const struct comparison *comparison);

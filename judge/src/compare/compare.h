/* Compares one problem's variants: their verdicts, whether they agree, and how fast the trusted ones are. */
#pragma once

#include "compare/comparison.h"

/* The record must not move. */
void comparison_run(struct toolchain *toolchain, const struct selected *selected, const struct compare_options *options,
                    struct comparison *comparison);
enum exit_status comparison_status(const struct comparison *comparison);
void comparison_release(struct comparison *comparison);

/* What is asked of every row in a table of constraint lines. */
#pragma once

#include "constraints/rules/rule.h"
#include "generate/draw.h"

struct line_row {
    const char *code, *lines, *allowed, *refused;
};

struct input_maker open_maker(const char *code, const char *lines);
void expect_rows_to_allow_and_refuse(const struct line_row *rows, size_t count);
/* `kinds` ends with one that has no phrase. */
void expect_row_for_each_kind(const struct line_row *rows, size_t count, const struct rule_kind *kinds);
/* Without second attempts, so that drawing by rejection would fail. */
void expect_rows_to_draw_large(const struct line_row *rows, size_t count);

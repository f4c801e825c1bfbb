/* What is asked of every row in a table of constraint lines. */
#pragma once

#include "constraints/rules/rule.h"
#include "generate/draw.h"

struct line_row {
    const char *code, *lines, *allowed, *refused;
};

struct input_maker open_maker(const char *code, const char *lines);
void expect_rows_to_allow_and_refuse(const struct line_row *rows, size_t count);
bool rows_have_kind(const struct line_row *rows, size_t count, const struct rule_kind *kind);
/* The same for the table of unit/logic.c, where that is defined. */
bool logic_has_row_for(const struct rule_kind *kind);
/* Without second attempts, so that drawing by rejection would fail. */
void expect_rows_to_draw_large(const struct line_row *rows, size_t count);

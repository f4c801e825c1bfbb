/* The reports of `compare`, and the sentences that they share. */
#pragma once

#include "compare/compare.h"
#include "report/report.h"

extern const struct report_format compare_text, compare_json, compare_markdown, compare_html;

/* "3 variants agree on all 4,096 possible inputs" */
const char *compare_headline(const struct comparison *comparison, struct arena *arena);
/* What qualifies it: who is not ranked, who was too slow, and how to show more. */
string_list compare_caveats(const struct comparison *comparison, struct arena *arena);
/* How one variant fared against the others. */
const char *compare_standing(const struct standing *standing, struct arena *arena);
/* What the timings were taken on. */
const char *compare_timing_basis(const struct comparison *comparison, struct arena *arena);
/* The heading of a counterexample. */
const char *compare_counterexample_title(const struct finding *counterexample, struct arena *arena);
/* A variant's answer, or its verdict and why. */
const char *compare_answer(const struct outcome *outcome, size_t width, struct arena *arena);

enum timing_column {
    COLUMN_RANK,
    COLUMN_VARIANT,
    COLUMN_TIME,
    COLUMN_RATIO,
    COLUMN_CODE,
    COLUMN_HEAP,
    COLUMN_GROWTH,
    COLUMN_COUNT
};

/* Whether the column has something in it: a lone variant has no rank, and inputs with no size have no growth. */
bool compare_has_column(const struct comparison *comparison, enum timing_column column);
/* A cell of the table of timings; its heading if `timing` is NULL. */
const char *compare_cell(const struct timing *timing, enum timing_column column, bool unicode, struct arena *arena);
static inline bool compare_column_is_numeric(enum timing_column column) {
    return column == COLUMN_TIME || column == COLUMN_CODE || column == COLUMN_HEAP;
}

/* The reports of `run` and `stress` that have one row for each variant. Each command makes the rows, and the formats
 * are the same for both. A report in one of these formats needs its `table`. */
#pragma once

#include "report/report.h"

struct table_row {
    const char *problem;
    const char *variant; /* empty for a problem that has none */
    const char *verdict; /* with whatever qualifies it, as in "doubtful WA" */
    enum tone tone;
    bool has_counts;
    size_t passed, cases; /* of the stored cases */
    const char *failure;  /* on one line; NULL if there is none */
    const char *note;     /* the same */
};

typedef VEC(struct table_row) table_row_list;

struct table {
    /* For a problem that was judged. The arena owns the rows. */
    table_row_list (*list_rows)(const struct problem_result *result, struct arena *arena);
    bool is_about_cases; /* the verdicts come from the stored cases alone, so a brief line shows their counts */
};

extern const struct table table_of_run, table_of_stress;
extern const struct report_format table_brief, table_csv, table_markdown;

typedef void table_row_writer(struct report *report, const struct table_row *row);

/* Hands each of the problem's rows to a format's writer, and counts them by verdict. */
void table_write_rows(struct report *report, const struct problem_result *result, table_row_writer *write_row);
/* "13 variants: 10 AC, 2 WA, 1 not started" */
void table_add_totals(struct buf *out, const struct report *report);

/* For those that make rows. */

/* A row with the variant's names, its counts and the note on its source. */
struct table_row table_start_row(const struct problem_result *result, const struct variant *variant,
                                 struct arena *arena);
void table_add_note(struct table_row *row, const char *note, struct arena *arena);
/* "a = 1, b = 2: expected 3, got 1". Without both answers it gives the cause, which may be empty. */
struct table_failure {
    const struct value *input;
    const struct value *expected; /* may be NULL */
    const struct outcome *outcome;
    const char *cause;
};
const char *table_describe_failure(const struct interface *interface, struct table_failure failure,
                                   struct arena *arena);
/* The line of a compiler's log that has the first error. */
const char *table_first_error(const char *log, struct arena *arena);

/* One case in the text report: its input, the answers, what went wrong, and how to run it again. */
#pragma once

#include "report/report.h"

/* A column of labels with their values, as cases and counterexamples are shown. */
struct rows {
    struct buf *out;
    const struct style *style;
    size_t indent, label_width;
    bool is_uncropped;
    struct arena *arena;
};

/* Widens the labels' column to hold the names of the interface's inputs. */
struct rows rows_for(struct buf *out, const struct style *style, const struct interface *interface, size_t indent,
                     struct arena *arena);
void rows_fit_label(struct rows *rows, const char *label);
void rows_add_wrapped(const struct rows *rows, const char *label, const char *text);
/* On one line however long, so that it can be copied. */
void rows_add_command(const struct rows *rows, const char *label, const char *command);
/* `difference` may be NULL. Returns the column at which it shows. */
size_t rows_add_value(const struct rows *rows, const char *label, const struct value *value,
                      const struct difference *difference);
void rows_add_inputs(const struct rows *rows, const struct interface *interface, const struct value *inputs);

void case_text_add(struct report *report, const struct problem_result *result, const struct variant_result *variant,
                   size_t index);

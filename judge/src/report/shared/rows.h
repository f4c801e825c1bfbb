/* A column of labels with their values, as cases and counterexamples are shown. */
#pragma once

#include "report/shared/style.h"
#include "run/outcome.h"
#include "signature/interface.h"

struct rows {
    struct buf *out;
    const struct style *style;
    size_t indent;
    size_t label_width;
    bool is_uncropped; /* values and blocks are shown whole */
    struct arena *arena;
};

/* Rows whose labels' column holds the names of the interface's inputs. */
struct rows rows_for(struct buf *out, const struct style *style, const struct interface *interface, size_t indent,
                     struct arena *arena);
/* Widens the labels' column to hold one more, unless that is very long. */
void rows_fit_label(struct rows *rows, const char *label);

/* Folded at spaces. */
void rows_add_wrapped(const struct rows *rows, const char *label, const char *text);
/* Folded after commas. */
void rows_add_list(const struct rows *rows, const char *label, const char *text);
/* On one line however long, so that it can be copied. */
void rows_add_command(const struct rows *rows, const char *label, const char *command);
/* The first few lines of the text; no row at all if it is empty. */
void rows_add_block(const struct rows *rows, const char *label, const char *text, size_t length);
/* Returns false, and adds nothing, unless the value is a small grid. */
bool rows_add_grid(const struct rows *rows, const char *label, const struct value *value);
/* `difference` may be NULL. Returns the column at which it shows, or 0 for a grid. */
size_t rows_add_value(const struct rows *rows, const char *label, const struct value *value,
                      const struct difference *difference);

/* What went wrong, for the user: each error has a cause, and may have a place and a remedy.
 * Notes and warnings are kept the same way. A zeroed list is empty; it owns all of its strings. */
#pragma once

#include "base/buf.h"

#include <stdbool.h>

enum { ERRORS_KEPT = 20 };

struct source;

struct error {
    const char *path; /* NULL without a place */
    size_t line, column;
    const char *excerpt; /* the line, cropped; NULL without one */
    size_t caret;        /* characters of the excerpt before the fault */
    const char *cause, *remedy;
};

struct errors {
    VEC(struct error) list;
    size_t dropped; /* beyond ERRORS_KEPT */
    struct arena arena;
};

/* These return false, so that `return errors_add(...)` both reports and fails. */
bool errors_add(struct errors *errors, const char *format, ...) PRINTF_LIKE(2);
bool errors_at(struct errors *errors, const struct source *source, size_t offset, const char *format, ...)
    PRINTF_LIKE(4);
/* At the start of a line of a file that is not at hand to quote. */
bool errors_at_line(struct errors *errors, const char *path, size_t line, const char *format, ...) PRINTF_LIKE(4);
/* "<path>: cannot <action>: <errno's text>" */
bool errors_system(struct errors *errors, const char *action, const char *path);
/* Gives the error just added its remedy. */
bool errors_remedy(struct errors *errors, const char *format, ...) PRINTF_LIKE(2);
/* The remedy for an unknown word: the nearest known one, or else all of them. */
bool errors_suggest(struct errors *errors, const char *word, const char *const *known, size_t count);

bool errors_any(const struct errors *errors);
size_t errors_count(const struct errors *errors);
/* Moves the errors of `from` to the end of `errors`. */
void errors_take(struct errors *errors, struct errors *from);
/* As `path:line:column: cause`, the line, a caret and the remedy. `label` goes before a cause with no place. */
void errors_format(const struct errors *errors, const char *label, struct buf *out);
void errors_release(struct errors *errors);

/* problem.json, read and checked. The arena owns the result. */
#pragma once

#include "base/source.h"
#include "problem/verdict.h"
#include "signature/outline.h"
#include "value/value.h"

#define SETTINGS_FILE "problem.json"

/* Two bits: whether the outer level, and whether the inner one, may come in any order. */
enum order { ORDER_EXACT = 0, ORDER_ANY_OUTER = 1, ORDER_ANY_INNER = 2, ORDER_ANY_DEEP = 3 };

/* When two answers count as the same. */
struct equality {
    enum order order;
    double tolerance, relative_tolerance;
};

enum { TIME_LIMIT_MAX_MS = 86400000, MEMORY_LIMIT_MAX_MB = 1 << 20 };

struct settings {
    const struct source *source; /* NULL without a file */
    const char *title;
    const struct outline *signature; /* its prototypes, or NULL */
    const char *function, *reference;
    struct equality equality;
    enum result_source result; /* RESULT_NONE if the file does not say */
    int64_t time_limit_ms, memory_limit_mb;
    bool keeps_input;
    const char *recipe; /* NULL if the file names none */
    bool refuses_recipe;
    struct value all;                /* the whole object, for the places of its parts */
    const struct value *expect;      /* an object, or NULL */
    const struct value *constraints; /* an array of strings, an object, or NULL */
    string_list unread;              /* what the page promises, and the constraints do not say */
};

struct settings settings_defaults(void);
bool settings_read(const struct source *source, struct settings *settings, struct arena *arena, struct errors *errors);
/* The verdict that `expect` gives the variant; AC if it gives none. */
enum verdict settings_expected_verdict(const struct settings *settings, const char *variant);
/* Where the value of a key stands, for errors_at. */
size_t settings_offset(const struct settings *settings, const char *key);
const char *settings_order_name(enum order order);
enum order settings_order_named(const char *name);
/* NULL unless each is a string that makes one function. */
const struct outline *settings_outline_prototypes(const struct value *prototypes, size_t count, struct arena *arena);
/* All the keys of the file. */
const char *const *settings_keys(size_t *count);

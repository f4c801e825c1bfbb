/* Whether a JSON value can be a value of a C type. */
#pragma once

#include "base/source.h"
#include "value/type.h"
#include "value/value.h"

/* A quick look at kinds and nesting only, for choosing between readings. A number out of range still has the shape. */
bool fit_has_shape(const struct value *value, struct type type);

/* Where a value comes from, for messages. */
struct fit_site {
    const struct source *source; /* may be NULL */
    const char *name;
    struct errors *errors; /* NULL to check quietly */
};

/* The full check, which reports the first fault. It also tidies the value in place: an empty list or tree becomes
 * [], and a tree loses its trailing nulls. */
bool fit_check(struct value *value, struct type type, const struct fit_site *site);

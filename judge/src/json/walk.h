/* cJSON's tree lists the values in the order of the text, so one walk over both finds where each value stands and
 * can read its digits exactly. The walk only says yes or no; json/lint.c explains a no. */
#pragma once

#include "base/source.h"
#include "value/value.h"

enum { WALK_KEYS_SHARED = 8 };

struct walk {
    const struct source *source;
    const char *text; /* the source's text, or a relaxed copy with the same offsets */
    const char *at;
    const char *end;
    struct arena *arena;
    struct arena *trees;   /* for cJSON; emptied for each parse */
    struct errors *errors; /* NULL on the first, hopeful pass */
    struct value keys[WALK_KEYS_SHARED];
    size_t key_count;
};

void walk_skip_space(struct walk *walk);
/* Moves past the punctuation and the spaces around it, if it comes next. */
bool walk_take(struct walk *walk, char punctuation);
/* Reads the value here by one call of cJSON. `depth` counts the containers around it. */
bool walk_value(struct walk *walk, int depth, struct value *value);
/* The same for all that is left, which must be `count` values with commas between them. */
bool walk_items(struct walk *walk, int depth, struct value *items, size_t count);
/* Whether the object's keys differ. On the second pass a duplicate is reported, and the walk goes on. */
bool walk_check_keys(const struct walk *walk, const struct value *object);

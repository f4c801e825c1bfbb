/* Makes a failing input as small as it can be: fewer items and nodes first, then values nearer to zero. */
#pragma once

#include "constraints/constraints.h"

/* Whether the input, which satisfies the constraints, is valid and still fails. */
typedef bool shrink_test(void *context, const struct value *input);

/* Returns the smallest found; `is_complete` says whether the search ran to its end rather than out of time. */
struct value shrink_input(const struct constraints *constraints, const struct value *input, shrink_test *test,
                          void *context, bool *is_complete, struct arena *arena);

/* The rest is shared by shrink.c, shrink_items.c and shrink_values.c. They edit one working copy in place, and
 * shrink_commit keeps the edits or takes them back. */

struct shrink_edit {
    struct value *place, old;
};

/* Smaller is better, in this order. */
struct shrink_cost {
    size_t weight;
    double magnitude;
    size_t negatives;
};

struct shrinker {
    const struct constraints *constraints;
    struct value input;
    struct shrink_cost cost;
    VEC(struct shrink_edit) edits;
    shrink_test *test;
    void *context;
    int64_t deadline_ns;
    bool has_progressed;
    struct arena *arena;
    struct arena trial; /* holds the pending edits' values */
};

/* A value that is an input of some call, with what constrains it. */
struct shrink_site {
    struct value *value;
    struct type type;
    const struct rule *rule;
};

typedef VEC(struct shrink_site) site_list;

void shrink_set(struct shrinker *shrinker, struct value *place, struct value value);
bool shrink_commit(struct shrinker *shrinker);
bool shrink_is_late(const struct shrinker *shrinker);
/* The inputs of every call. They stay in place until calls are removed. */
site_list shrink_sites(const struct shrinker *shrinker, struct arena *arena);
void shrink_items(struct shrinker *shrinker);
void shrink_values(struct shrinker *shrinker);

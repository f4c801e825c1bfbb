/* The record of auditing one problem's cases, which every report of `audit` reads. */
#pragma once

#include "audit/changes.h"
#include "audit/marks.h"
#include "constraints/model/bounds.h"
#include "search/search.h"

#include <limits.h>

/* An input of up to SMALL_WEIGHT can be read at a glance. One above LARGE_WEIGHT is kept in a file apart. */
enum { SMALL_WEIGHT = 96, LARGE_WEIGHT = 4096, PROPOSALS_MAX = 40 };

/* A valid input, and what the audited variants do with it. */
struct sample {
    struct test_case as_case; /* a stored case, or a drawn input with their answer */
    size_t weight;
    uint64_t steps; /* the most that one of them took */
    int64_t time_ns;
    uint8_t *marks; /* a bit for each mark of each of them */
};

typedef VEC(const struct sample *) sample_list;

/* A wrong version of the solution: an audited variant with one change, or a variant that `expect` declares wrong. */
struct mutant {
    const struct audited *audited; /* NULL for a declared variant, */
    const struct change *change;
    struct variant *declared; /* which is this */

    bool is_built;
    const char *library;                  /* NULL if it does not compile */
    bool is_noticed;                      /* by a stored case */
    const struct sample *first_to_notice; /* otherwise, the first drawn input that notices it, or NULL */
    enum verdict verdict;                 /* on that input */
    bool needs_history;                   /* it failed only after other inputs */
    struct errors errors;                 /* the judge's own faults; its arena holds the rest */
};

/* A variant that passes its cases, and is audited. */
struct audited {
    struct variant *variant;
    struct whole_source source;
    statement_list statements;
    struct marked marked; /* with no marks if it does not compile with them */
    size_t first_mark;    /* its place among a sample's marks */
    struct runner runner; /* of the marked build */

    size_t changes_tried; /* those that compile, in a statement that some input reaches */
    size_t changes_noticed;
};

enum gap_kind { GAP_LINE, GAP_BRANCH, GAP_CHANGE, GAP_BOUND, GAP_VARIANT, GAP_KIND_COUNT };

/* Something that no stored case does. */
struct gap {
    enum gap_kind kind;
    const char *path; /* NULL for a bound */
    size_t line, column;
    const char *what;
    const struct sample *sample; /* an input that closes it; NULL if none was found */

    /* What closes it, by its kind. */
    size_t first_mark, end_mark;
    struct mutant *mutant;
    const struct bound *bound;
};

/* A case that would be worth storing. */
struct proposal {
    const struct sample *sample;
    const char *name;
    size_t gap_count; /* that it closes, and no earlier one does */
};

struct audit {
    struct searched_problem problem;
    struct limits limits;
    struct checker idle_checker; /* has no worker, so any thread may copy it */

    VEC(struct audited) variants;
    size_t mark_count;
    VEC(struct mutant) mutants;
    bound_list bounds;

    sample_list stored;
    sample_list drawn;              /* from the least to the greatest */
    VEC(struct proposal) specimens; /* those that are worth storing whatever the gaps, the likeliest first */
    size_t doubted;                 /* drawn inputs on which an audited variant fails, or on which they disagree */

    VEC(struct gap) gaps; /* by kind */
    VEC(struct proposal) proposals;
    size_t gaps_beyond_proposals; /* which would take more than PROPOSALS_MAX cases */
};

static inline bool sample_has_mark(const struct sample *sample, size_t mark) {
    return sample->marks[mark / CHAR_BIT] >> mark % CHAR_BIT & 1;
}

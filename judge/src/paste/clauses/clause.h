/* What a sentence of a page says, clause by clause: of what, whether it is asserted, and what. The readers make a
 * clause only if they can account for every word of it. */
#pragma once

#include "constraints/syntax/tree.h"

#define NO_LEADING_ZEROS "$ has no leading zeros"

enum polarity {
    ASSERTED,
    DENIED,
    POSSIBLE, /* "may be", "not necessarily": no promise either way */
};

/* Inputs, their parts, or measures of them. */
struct subject {
    node_list paths;
    bool is_container; /* the clause is about what they hold, as in "the values of nums" */
    bool means_cells;  /* and for a grid, about its cells and not its rows */
    bool is_tuple;     /* they are parts, taken together, as in "the pairs (a, b)" */
    bool means_rows, means_columns;
    bool means_depth; /* of a tree */
};

enum predicate_kind {
    PREDICATE_LINES,    /* all that it means is in its lines */
    PREDICATE_DISTINCT, /* the rest depend on the subject */
    PREDICATE_SORTED,
    PREDICATE_VALUES,
};

/* The values that a sentence lists. Its subject's type decides which reading counts. */
struct listed_values {
    node_list strings, numbers, characters;
};

struct predicate {
    enum predicate_kind kind;
    /* What it says if it is asserted, and if it is denied: lines for vocabulary_line, with bars between the ways to
     * write one. An empty text says nothing, and NULL is a promise that no line can state. */
    const char *if_asserted, *if_denied;
    const struct node *operands[2];

    bool is_descending, is_strict;
    const struct node *key; /* the part that it is sorted by, or NULL */
    struct listed_values values;
};

struct clause {
    struct subject subject;
    enum polarity polarity;
    struct predicate predicate;
};

typedef VEC(struct clause) clause_list;

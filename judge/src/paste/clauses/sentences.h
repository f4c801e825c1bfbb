/* Reads a sentence that says something of an input, in words or in signs, as the lines of a page's constraints do. */
#pragma once

#include "paste/clauses/clause.h"
#include "paste/clauses/scan.h"

/* The words that only say what type of thing an input is. */
#define PLAIN_WORDS                                                                                                    \
    "a|an|the|all|any|only|valid|array|arrays|list of|string|strings|integer|integers|number|numbers|element|"         \
    "elements|value|values|character|characters|word|words|point|points|coordinates|ids|pairs|graph|directed|"         \
    "undirected|weighted|2d|0-indexed|1-indexed"

struct sentence {
    clause_list clauses;
    node_list formulas; /* the clauses that are in signs */
    bool is_partial;    /* it says more than those do */
};

struct sentence sentence_read(struct scan scan);
/* Moves past an opening such as "It is guaranteed that". */
bool sentence_skip_assurance(struct scan *scan);
/* Reads a "not", a "may" or a "not necessarily" that stands before a predicate, and changes the polarity by it. */
bool sentence_read_polarity(struct scan *scan, enum polarity *polarity);

/* Reads one thing that can be said of an input, such as "sorted in ascending order" or "at most 10". */
#pragma once

#include "paste/clauses/clause.h"
#include "paste/clauses/scan.h"

/* These return false, without moving, if none starts here. */

/* A property of its structure: an order, a lack of repeats, being a tree. */
bool predicate_read_structure(struct scan *scan, struct predicate *predicate);
/* That, a bound, a relation to another input, or a list of the values that it may have. */
bool predicate_read(struct scan *scan, struct predicate *predicate);

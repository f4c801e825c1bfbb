/* Reads the values that a sentence lists: "lowercase English letters, digits and '.'", "either -1 or 1". */
#pragma once

#include "paste/clauses/clause.h"
#include "paste/clauses/scan.h"

/* Reads as many as follow each other. Returns false, without moving, if none starts here. */
bool values_read(struct scan *scan, struct listed_values *values);
/* "in the range [1, n]", "between 1 and n", "from 'a' to 'f'". Returns false, without moving, if none starts here. */
bool values_read_range(struct scan *scan, const struct node *ends[2]);

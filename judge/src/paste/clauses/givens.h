/* Reads the sentences of a statement that introduce the inputs, such as "You are given a sorted array nums of distinct
 * integers, and an integer k". Only what they say of an input's structure is taken. */
#pragma once

#include "paste/clauses/sentences.h"

/* Returns false if the sentence introduces nothing. `doubtful` gets what it seems to say of a thing whose words cannot
 * all be accounted for, which must not be taken. */
bool givens_read(struct scan scan, struct sentence *sentence, struct sentence *doubtful);

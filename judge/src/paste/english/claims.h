/* Turns what a sentence says into the trees of constraints. */
#pragma once

#include "paste/clauses/sentences.h"
#include "paste/english/meaning.h"

struct meaning meaning_of(const struct vocabulary *vocabulary, const struct sentence *sentence);

/* Turns what a sentence says into the trees of constraints. */
#pragma once

#include "paste/english/meaning.h"
#include "paste/english/sentences.h"

struct meaning meaning_of(const struct vocabulary *vocabulary, const struct sentence *sentence);

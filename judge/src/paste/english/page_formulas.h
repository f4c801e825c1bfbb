/* Pages write formulas more loosely than constraints may. This finds what one may mean. */
#pragma once

#include "paste/english/meaning.h"
#include "paste/english/vocabulary.h"

void page_formula_claim(const struct vocabulary *vocabulary, const struct node *formula, struct meaning *meaning);

/* Finds a problem's number and title in its pasted page. */
#pragma once

#include "base/source.h"

struct page_title {
    const char *number; /* NULL if the page gives none */
    const char *words;  /* the same */
};

/* From a heading such as "69. Sqrt(x)", or the "[69] Sqrt(x)" of an editor's comment, before the first example. */
struct page_title title_find(const struct source *page, struct arena *arena);

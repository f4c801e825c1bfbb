/* Finds the examples in pasted text: a problem's page, a result panel, a comment, Markdown or HTML. */
#pragma once

#include "base/source.h"

/* A stretch of the page's source. Both ends are NULL if there is none. */
struct span {
    const char *start;
    const char *end;
};

struct page_example {
    struct span input;
    struct span answer; /* on a result panel this is Expected, never Output */
};

struct page {
    const struct source *source; /* the text without its markup, line for line */
    VEC(struct page_example) examples;
    bool has_panel;           /* some example is from a result panel, so the site has run it */
    VEC(struct span) orphans; /* outputs with no input of their own */
};

/* Never fails: text with no labels has no examples. The arena owns the result. */
struct page page_read(const struct source *source, struct arena *arena);

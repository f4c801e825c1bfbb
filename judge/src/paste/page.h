/* Finds the examples in pasted text: a problem's page, a result panel, a comment, Markdown or HTML. */
#pragma once

#include "base/source.h"

struct span {
    const char *start, *end; /* both NULL if there is none */
};

struct page_example {
    struct span input, answer; /* on a result panel the answer is Expected, never Output */
};

struct page {
    const struct source *source; /* the text without its markup, line for line */
    VEC(struct page_example) examples;
    VEC(struct span) orphans; /* outputs with no input of their own */
};

struct page page_read(const struct source *source, struct arena *arena);
/* paste/plain.c: the text without comment marks, Markdown, HTML and invisible characters. Strings are not touched. */
const struct source *page_plain_text(const struct source *source, struct arena *arena);
/* The end of the quoted string that starts at `at`, or `at` if none does. `line` is where its line starts. */
const char *page_skip_string(const char *line, const char *at, const char *end);
